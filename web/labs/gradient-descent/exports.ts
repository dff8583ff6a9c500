import type { Snippet } from "../../code/script.ts";
import type { View } from "../../lab/view.ts";
import { rowOf } from "../kit/fits.ts";
import type { Result } from "./compute.ts";
import type { Race } from "./race.ts";
import python from "./valleys.py";
import r from "./valleys.R";

const templates = [{ r, python }];

/** Each runner as far as the current step. `theta` is left as the last one's. */
export const valleyRace = ({ landscape: { loss }, all, step }: Race): Snippet[] =>
  all.map(({ run, how: { rate, optimizer } }) => ({
    templates,
    part: "runner",
    values: { loss, start: rowOf(run.path.theta, 0), steps: Math.min(step, run.steps), rate, optimizer },
  }));

/** The descent as far as the current step. */
export function exportsOf({
  table,
  landscape,
  run,
  rate,
  step,
  curves,
  question,
}: Result): Pick<View, "models" | "scripts"> {
  const { loss, formula, standardize } = landscape;
  const start = rowOf(run.path.theta, 0);
  if (curves) {
    const descent = { formula, solver: "descent", rate, steps: step, standardize, start } as const;
    return {
      models: [
        {
          name: `The descent to step ${step}`,
          table,
          classNames: question?.named,
          spec: loss === "log" ? { model: "logistic", ...descent } : { model: "linear", ...descent },
        },
      ],
    };
  }
  return { scripts: [{ templates, part: "descent", values: { loss, start, steps: step, rate } }] };
}
