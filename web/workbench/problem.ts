// What a student may not change, to reach a goal in the workbench.
import { columnOf } from "../data/table.ts";
import { differ } from "../scene/scene.ts";
import { leaksIn, targetOf } from "./analysis.ts";
import { columnsIn } from "./formula.ts";
import type { LabInputs, Options } from "./options.ts";

function objection(start: LabInputs, now: LabInputs): string | undefined {
  const target = targetOf(start.data);
  if (target === undefined) return undefined;
  const valuesIn = ({ data }: LabInputs): unknown[] => [...columnOf(data.table, target).values];
  if (targetOf(now.data) !== target || differ(valuesIn(start), valuesIn(now)))
    return `You have changed what is predicted. It must stay “${target}”, as it was.`;
  const telling = [target, ...leaksIn(now.data)];
  for (const { name, formula } of now.options.models) {
    const leak = columnsIn(formula, []).find((column) => telling.includes(column));
    if (leak !== undefined)
      return `“${name}” reads “${leak}”, which gives “${target}” away. Take it out of the formula.`;
  }
  return undefined;
}

export const problem = {
  options: [
    "filter",
    "split",
    "share",
    "condition",
    "folds",
    "leaveOneOut",
    "seed",
    "measure",
  ] satisfies (keyof Options)[],
  objection,
};
