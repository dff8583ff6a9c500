import { expect, test } from "vitest";
import { applyEdits, noEdits, withCells, withoutRow, withRow } from "../../web/data/edits.ts";
import { fingerprint, rememberingRemotes } from "../../web/engine/remote.ts";
import { History } from "../../web/scene/history.ts";
import { differ } from "../../web/scene/scene.ts";
import { inNotation, notation, spareNames } from "../../web/text/notation.ts";
import { figure, short } from "../../web/text/numbers.ts";
import { tex } from "../../web/text/rich.ts";
import { tableOf } from "./support.ts";

test("a gesture is undone whole, and a skipsUndo change is passed over", () => {
  const history = new History(0);
  history.beginGesture();
  for (const value of [1, 2, 3]) history.change(value);
  expect(history.atRest).toBe(0);
  history.endGesture();
  history.change(4, { undoable: false });
  history.undo();
  expect([history.present, history.canUndo]).toEqual([0, false]);
  history.redo();
  expect(history.present).toBe(4);
});

test("the rows' ids are the very same list while only cells change", () => {
  const original = tableOf({ x: [1, 2, 3] });
  const edits = withoutRow(noEdits, 0);
  const { ids } = applyEdits(original, edits);
  expect(applyEdits(original, withCells(edits, 2, { x: 30 })).ids).toBe(ids);
  expect([...applyEdits(original, withoutRow(edits, 1)).ids]).toEqual([2]);
});

test("the notation w leaves the θ in a column's name", () => {
  spareNames(["θ", "sin θ max"]);
  notation.letter = "w";
  expect(inNotation("θ₁ is the slope of sin θ max on θ")).toBe("w₁ is the slope of sin θ max on θ");
  notation.letter = "θ";
});

test("edits follow their rows through removals, and leave the original alone", () => {
  const original = tableOf({ x: [1, 2, 3], g: ["a", "b", "c"] });
  const edits = withoutRow(withRow(withCells(noEdits, 2, { x: 30 }), original, { x: 4 }), 0);
  expect(applyEdits(original, JSON.parse(JSON.stringify(edits)))).toEqual({
    table: tableOf({ x: [2, 30, 4], g: ["b", "c", null] }),
    ids: Int32Array.of(1, 2, 3),
  });
  expect(original.columns[0].values).toEqual(Float64Array.of(1, 2, 3));
  expect(withCells(noEdits, 0, { x: Number.NaN, y: 1 }).cells).toEqual({ 0: { y: 1 } });
  expect(applyEdits(original, withCells(noEdits, 0, { x: 9 })).table.columns[1]).toBe(original.columns[1]);
});

test("a round of work asks the engine only for what changed", async () => {
  const asked = [];
  const round = rememberingRemotes(async ({ args }) => asked.push(args[0]));
  for (const p of [0.1, 0.2]) {
    const engine = round();
    await Promise.all([engine.logit(0.5), engine.logit(p)]);
  }
  expect(asked).toEqual([0.5, 0.1, 0.2]);
  expect(fingerprint([Number.NaN])).not.toBe(fingerprint([Number.POSITIVE_INFINITY]));
});

test("numbers are rounded by significant digits, and NaN is never written", () => {
  expect([figure(39.93586, 4, 3), figure(-0.157845, 4, 3), figure(0.22973, 3), figure(9385.9)]).toEqual([
    "39.936",
    "−0.1578",
    "0.230",
    "9,386",
  ]);
  expect([figure(1.61e-4, 3), figure(9.9999), figure(1 / 0), figure(Number.NaN), short(2500), short(0.5)]).toEqual([
    "1.61 × 10⁻⁴",
    "10.00",
    "∞",
    "–",
    "2500",
    "0.5",
  ]);
});

test("thousands are marked from five digits on, so that a year stays a year", () => {
  expect([2007, -2007.5, 9999.9999, -12500].map((value) => short(value))).toEqual([
    "2007",
    "−2007.5",
    "10,000",
    "−12,500",
  ]);
});

test("a name put into a formula stays text", () => {
  expect(tex`${"a_b}\\href{$"}`.tex).toBe("\\text{a\\_b\\}\\textbackslash{}href\\{\\$}");
});

test("the order of an object's fields is no difference, and that of a list is", () => {
  expect(differ({ a: { x: 1, y: [2] }, b: 3 }, { b: 3, a: { y: [2], x: 1 } })).toBe(false);
  expect([differ([1, 2], [2, 1]), differ({ a: 1, b: 2 }, { a: 2, b: 1 }), differ(undefined, null)]).toEqual([
    true,
    true,
    true,
  ]);
});
