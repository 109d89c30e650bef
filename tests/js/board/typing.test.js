import assert from "node:assert/strict";
import { test } from "node:test";
import { keyOf, readCode } from "../../../games/frontend/board/typing.js";

const CLASSIC = { pegs: 4, colours: 6, rows: 12, repeats: true };

for (const [layout, key, code, meant] of [
  ["QWERTY", "R", "KeyR", "r"],
  ["Dvorak", "r", "KeyO", "r"],
  ["Dvorak", ",", "KeyW", ","],
  ["AZERTY", "m", "Semicolon", "m"],
  ["AZERTY", ",", "KeyM", ","],
  ["AZERTY", "?", "KeyM", "?"],
  ["AZERTY", "é", "Digit2", "2"],
  ["AZERTY", "&", "Digit1", "1"],
  ["Turkish F", "ı", "KeyR", "ı"],
  ["Russian", "к", "KeyR", "r"],
  ["Russian", "Enter", "Enter", "enter"],
  ["Arabic", "لا", "KeyB", "b"],
  ["Arabic", "؟", "Slash", "?"],
  ["Hebrew", "'", "KeyW", "w"],
  ["Hindi", "ी", "KeyR", "r"],
  ["Persian", "۴", "Numpad4", "4"],
  ["an input method", "Process", "KeyG", "g"],
  ["an input method", "ｇ", "", "g"],
  ["a number pad", "End", "Numpad1", "end"],
]) {
  test(`on ${layout}, ${key} at ${code} is ${meant}`, () => {
    assert.equal(keyOf({ key, code }), meant);
  });
}

test("a pasted code may be in any script's digits, or in full-width letters", () => {
  for (const text of ["۱۲۴۳", "١٢٤٣", "१२४३", "๑๒๔๓", "１２４３", "ＲＯＧＹ"]) {
    assert.deepEqual(readCode(text, CLASSIC), { code: "ROGY" }, text);
  }
  assert.deepEqual(readCode("۱۲۴۹", CLASSIC), {
    problem: `That is not a code: this board has ${[..."ROYGBP"].join("\u00a0")}.`,
  });
});
