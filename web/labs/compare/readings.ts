import { at } from "../../core/lists.ts";
import type { Readings } from "../../lab/lab.ts";
import { trainingError } from "../kit/fits.ts";
import type { Result, SlowAnswer } from "./compute.ts";
import type { options } from "./options.ts";

type All = Readings<typeof options, Result, SlowAnswer>;

const ofLearner = (i: number, name: string, label: string): All => ({
  [`${name}_error`]: [`Cross-validated error of ${label}`, async ({ slow }) => (await slow()).validated[i]],
  [`${name}_training`]: [`Training error of ${label}`, ({ result }) => trainingError(at(result.learners, i).fit)],
});

export const readings: All = {
  ...ofLearner(0, "linear", "the first learner, at first the linear model"),
  ...ofLearner(1, "knn", "the second, at first the neighbours"),
  ...ofLearner(2, "tree", "the third, at first the tree"),
  n: ["Rows", ({ result }) => at(result.learners, 0).fit.n],
  features: ["Features", ({ result }) => result.features.length],
};
