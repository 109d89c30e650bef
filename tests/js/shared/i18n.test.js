import assert from "node:assert/strict";
import { test } from "node:test";
import * as i18n from "../../../games/frontend/shared/i18n.js";

const { gettext, isolated, list, ngettext, pgettext, sentence } = i18n;

test("with no catalogue the text is English, with its places filled", () => {
  assert.equal(gettext("%(name)s has %(n)s.", { name: "$& Ada", n: 0 }), "$& Ada has 0.");
  assert.equal(ngettext("%(count)s code", "%(count)s codes", 1), "1 code");
  assert.equal(ngettext("%(count)s code", "%(count)s codes", 1296), "1,296 codes");
  assert.equal(pgettext("colour", "orange"), "orange");
  assert.equal(list(["Ada", "Bo", "Cy"]), "Ada, Bo and Cy");
});

test("a translation may reorder the places, and nodes go into them", (t) => {
  globalThis.catalogue = { messages: { "%(name)s is on row %(row)s.": ["%(row)s: %(name)s!"] } };
  t.after(() => delete globalThis.catalogue);
  const name = { nodeName: "BDI" };
  const text = gettext("%(name)s is on row %(row)s.", { row: 3 });
  assert.deepEqual(sentence(text, { name }), ["3: ", name, "!"]);
});

test("a name that runs the other way is isolated", () => {
  assert.equal(isolated("Zoë"), "Zoë");
  assert.equal(isolated("ليلى"), "\u2068ليلى\u2069");
});
