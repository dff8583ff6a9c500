import type { Evidence, Readings } from "../../lab/lab.ts";
import { estimateOf, numbered } from "../../lab/readings.ts";
import { bestSetting, leastValidated } from "../kit/plots/error-curves.ts";
import type { Result, SlowAnswer } from "./compute.ts";
import type { options } from "./options.ts";

type From = Evidence<typeof options, Result, SlowAnswer>;

const errorHere =
  (kind: "training" | "test" | "validated") =>
  async ({ slow, options }: From): Promise<number | undefined> =>
    (await slow()).errors[kind]?.[options.degree - 1];

export const readings: Readings<typeof options, Result, SlowAnswer> = {
  r2: ["R²", ({ result }) => result.fit.metrics.r2],
  mse: ["MSE", ({ result }) => result.fit.metrics.mse],
  n: ["Rows", ({ result }) => result.fit.n],
  degree: ["Degree", ({ options }) => options.degree],
  training_error: ["Training error", errorHere("training")],
  test_error: ["Test error", errorHere("test")],
  validated_error: ["Cross-validated error", errorHere("validated")],
  best_error: ["Least cross-validated error", async ({ slow }) => leastValidated((await slow()).errors)],
  best_degree: ["The degree that has it", async ({ slow }) => bestSetting((await slow()).errors)],
  edge_x: ["x at the right edge of the plot", ({ result }) => result.grid.at(-1)],
  edge_y: ["The curve’s height there", ({ result }) => result.curve.at(-1)],
  ...numbered("theta#", "θ#", [0, 5], ({ result }: From, j) => estimateOf(result.fit, j)),
};
