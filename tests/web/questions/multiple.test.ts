import { expect, test } from "vitest";
import { parseActivity } from "../../../web/activity/activity.ts";
import { drawVariant } from "../../../web/activity/variants.ts";
import { judge } from "../../../web/questions/any-kind.ts";
import { remote } from "../support.ts";
import { step } from "./multiple.ts";

const exerciseOf = (check) =>
  drawVariant(
    remote(),
    parseActivity({ activity: 1, title: "T", steps: [{ ...step, title: "S", check }] }).steps[0],
    0,
    1,
  );

test.each([
  [[0], 1 / 2, "1 of the 2 right choices."],
  [[0, 0, 0], 1 / 2, "1 of the 2 right choices."],
  [[0, 2, 3], 2 / 3, "and 1 wrong one."],
  [[0, 1], 1 / 6, "A split only orders the rows."],
  [[1, 3], 0, "0 of the 2"],
])("ticking %j earns %d", async (ticked, share, said) => {
  expect(await judge(await exerciseOf(step.check), { ticked })).toMatchObject({
    kind: "wrong",
    share: expect.closeTo(share, 12),
    hint: expect.stringContaining(said),
  });
});

test("a place that is no choice is no answer, and a question needs a right choice", async () => {
  expect((await judge(await exerciseOf(step.check), { ticked: [17] })).kind).toBe("unclear");
  await expect(exerciseOf({ ...step.check, choices: step.check.choices.slice(3) })).rejects.toThrow("At least one");
});
