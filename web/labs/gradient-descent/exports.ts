import type { View } from "../kit/definition/view.ts";
import { rowOf } from "../kit/results/fits.ts";
import type { Result } from "./compute.ts";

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
  const [r, python] =
    loss === "two-valleys"
      ? ["0.3", "0.3"]
      : ["c(0.4, 0.2) - 0.15 * rev(theta)", "np.array([0.4, 0.2]) - 0.15 * theta[::-1]"];
  return {
    scripts: {
      r: `theta <- c(${start.join(", ")})\nfor (step in seq_len(${step})) theta <- theta - ${rate} * (4 * theta * (theta^2 - 1) + ${r})\nprint(theta)`,
      python: `theta = np.array([${start.join(", ")}], float)\nfor step in range(${step}):\n    theta = theta - ${rate} * (4 * theta * (theta ** 2 - 1) + ${python})\nprint(theta)`,
    },
  };
}
