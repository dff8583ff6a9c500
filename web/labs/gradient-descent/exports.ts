import { descentInPython, descentInR } from "../../code/descent.ts";
import { lines } from "../../code/text.ts";
import type { Landscape } from "../../engine/core.ts";
import type { View } from "../../lab/view.ts";
import { rowOf } from "../kit/fits.ts";
import type { Result } from "./compute.ts";
import type { Race } from "./race.ts";

/** The gradient of a valley, in R and in Python. */
function slopesOf({ loss }: Landscape): [string, string] {
  const [r, python] =
    loss === "two-valleys"
      ? ["0.3", "0.3"]
      : ["c(0.4, 0.2) - 0.15 * rev(theta)", "np.array([0.4, 0.2]) - 0.15 * theta[::-1]"];
  return [`4 * theta * (theta^2 - 1) + ${r}`, `4 * theta * (theta ** 2 - 1) + ${python}`];
}

/** Each runner as far as the current step. `theta` is left as the last one's. */
export function valleyRace({ landscape, all, step }: Race): NonNullable<View["scripts"]> {
  const [r, python] = slopesOf(landscape);
  const calls = all.map(({ run, how }) => [
    rowOf(run.path.theta, 0).join(", "),
    `1, ${Math.min(step, run.steps)}, ${how.rate}, "${how.optimizer}", 0`,
  ]);
  return {
    r: lines(
      descentInR,
      `gradient <- function(theta, rows) ${r}`,
      ...calls.map(([start, rest]) => `print(theta <- descend(gradient, c(${start}), ${rest}))`),
    ),
    python: lines(
      descentInPython,
      `gradient = lambda theta, rows: ${python}`,
      ...calls.map(([start, rest]) => `print(theta := descend(gradient, np.array([${start}], float), ${rest}, None))`),
    ),
  };
}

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
  const [r, python] = slopesOf(landscape);
  return {
    scripts: {
      r: `theta <- c(${start.join(", ")})\nfor (step in seq_len(${step})) theta <- theta - ${rate} * (${r})\nprint(theta)`,
      python: `theta = np.array([${start.join(", ")}], float)\nfor step in range(${step}):\n    theta = theta - ${rate} * (${python})\nprint(theta)`,
    },
  };
}
