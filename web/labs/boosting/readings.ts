import { at } from "../../core/lists.ts";
import type { Readings } from "../../lab/lab.ts";
import type { Result, SlowAnswer } from "./compute.ts";
import type { options } from "./options.ts";
import { bestRound } from "./plots.ts";

/** What the next tree gives at the probe, before the rate. */
export const nextAtProbe = ({ steps, rounds, spec }: Result): number =>
  ((steps[rounds + 1] ?? Number.NaN) - at(steps, rounds)) / spec.rate;

export const readings: Readings<typeof options, Result, SlowAnswer> = {
  n: ["Rows", ({ result }) => result.fit.n],
  rounds: ["Rounds", ({ result }) => result.rounds],
  rate: ["Rate", ({ result }) => result.spec.rate],
  loss: ["Training loss", ({ result }) => result.report.losses[result.rounds]],
  training_error: ["Training error", async ({ slow, options }) => (await slow())[0]?.training[options.rounds]],
  validated_error: ["Held-out error", async ({ slow, options }) => (await slow())[0]?.validated[options.rounds]],
  best_rounds: ["The rounds with the least held-out error", async ({ slow }) => bestRound(await slow())],
  best_error: ["That error", async ({ slow }) => (await slow())[0]?.validated[bestRound(await slow()) ?? 0]],
  score: ["The sum so far, at the probe", ({ result }) => result.steps[result.rounds]],
  next_tree: ["The next tree there", ({ result }) => nextAtProbe(result)],
  next_score: ["The sum there after it", ({ result }) => result.steps[result.rounds + 1]],
  wrong: ["Points that AdaBoost’s next tree gets wrong", ({ result }) => result.next?.wrong.length],
  epsilon: ["Its weighted error", ({ result }) => result.report.errors[result.rounds]],
  alpha: ["Its say", ({ result }) => result.report.says[result.rounds]],
  heaviest: ["The largest weight", ({ result }) => result.round.weights.reduce((a, b) => Math.max(a, b), 0)],
};
