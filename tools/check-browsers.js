// Holds the scripts' web APIs and built-ins to package.json's browsers, by MDN's data.
// TypeScript says what each name means: linters that go by names alone miss `element.method()`.
// Syntax and the flags of regular expressions are held by `target` in tsconfig.json.

import { createRequire } from "node:module";
import { relative } from "node:path";
import browserslist from "browserslist";
import ts from "typescript";

const { api, javascript } = createRequire(import.meta.url)("@mdn/browser-compat-data");
const globals = { ...api.Window, ...api, ...javascript.builtins };

// The scripts use these only after checking that they are there.
const OPTIONAL = new Set(["Navigator.share", "Navigator.vibrate"]);
const NAME_AT_MDN = { ios_saf: "safari_ios" };

const isOlder = (version, other) => version.localeCompare(other, "en", { numeric: true }) < 0;
const browsers = browserslist().map((entry) => {
  const [name, versions] = entry.split(" ");
  return { name: NAME_AT_MDN[name] ?? name, version: versions.split("-")[0] };
});

function supports({ name, version }, feature) {
  return [feature.__compat.support[name] ?? []].flat().some((support) => {
    const { version_added: added, version_removed: removed } = support;
    if (!added || support.flags || support.prefix || support.alternative_name) return false;
    return !isOlder(version, added.replace("≤", "")) && (!removed || isOlder(version, removed));
  });
}

/** The interfaces that a value's members may come from, nearest first. */
function interfacesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(interfacesOf);
  const apparent = checker.getApparentType(type);
  const bases = (apparent.target ?? apparent).getBaseTypes() ?? [];
  const name = apparent.symbol?.name.replace(/^Readonly|Constructor$/g, "");
  return [name, ...bases.flatMap(interfacesOf)];
}

/** MDN's entry for an identifier that the platform defines, with its full name. */
function featureOf(node) {
  const declared = checker.getSymbolAtLocation(node)?.declarations?.[0];
  if (!declared || !program.isSourceFileDefaultLibrary(declared.getSourceFile())) return;
  const { parent, text } = node;
  if (!ts.isPropertyAccessExpression(parent) || parent.name !== node) return [text, globals[text]];
  const owners = interfacesOf(checker.getTypeAtLocation(parent.expression));
  for (const owner of [...owners, parent.expression.getText()]) {
    const members = owner === "Window" ? globals : (globals[owner] ?? globals.Intl[owner]);
    const feature = members?.[text] ?? members?.[`${text}_static`];
    if (feature) return [`${owner}.${text}`, feature];
  }
}

function check(node) {
  const [name, feature] = (ts.isIdentifier(node) && featureOf(node)) || [];
  if (feature?.__compat && !OPTIONAL.has(name)) {
    const lacking = browsers.findLast((browser) => !supports(browser, feature));
    if (lacking) report(node, `${name} is not in ${lacking.name} ${lacking.version}`);
  }
  ts.forEachChild(node, check);
}

function report(node, fault) {
  const file = node.getSourceFile();
  const { line } = file.getLineAndCharacterOfPosition(node.getStart());
  console.error(`${relative(".", file.fileName)}:${line + 1}: ${fault}`);
  process.exitCode = 1;
}

const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { fileNames, options } = ts.parseJsonConfigFileContent(config, ts.sys, ".");
const files = process.argv.length > 2 ? process.argv.slice(2) : fileNames;
const program = ts.createProgram(files, options);
const checker = program.getTypeChecker();
for (const file of files) check(program.getSourceFile(file));
