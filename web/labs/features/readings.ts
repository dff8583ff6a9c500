import { pick } from "../../data/table.ts";
import type { Evidence, Readings } from "../../lab/lab.ts";
import { numbered } from "../../lab/readings.ts";
import type { Result, SlowAnswer } from "./compute.ts";
import type { options } from "./options.ts";

type From = Evidence<typeof options, Result, SlowAnswer>;

const error = (set: number, learner: number) => async (from: From) => (await from.slow()).errors[set]?.[learner];

const errors = (suffix: string, label: string, set: number): Readings<typeof options, Result, SlowAnswer> =>
  Object.fromEntries(
    Object.entries({ linear: "The linear model’s", knn: "The neighbours’", tree: "The tree’s" }).map(
      ([name, whose], i) => [`${name}_${suffix}`, [`${whose} cross-validated error ${label}`, error(set, i)]],
    ),
  );

async function correlation({ engine, result }: From, j: number): Promise<number | undefined> {
  if (result.kind === "ranking") return Math.abs(result.associations[j - 1]?.correlation ?? Number.NaN);
  const { features, target, table } = result.plane;
  return Math.abs(
    (await engine.associations(pick(table, ...features, target), target))[j - 1]?.correlation ?? Number.NaN,
  );
}

export const readings: Readings<typeof options, Result, SlowAnswer> = {
  n: ["Rows", ({ data }) => data.ids.length],
  changed: ["Whether the change is made", ({ options }) => options.changed],
  ...errors("before", "without the change", 0),
  ...errors("after", "with the change", 1),
  linear_in_use: ["The linear model’s error when the leak is not yet known", error(2, 0)],
  ...numbered("theta#", "The linear model’s θ#", [0, 2], ({ result }: From, j) =>
    result.kind === "drawn" ? result.learners[0]?.fit.coefficients[j]?.estimate : undefined,
  ),
  ...numbered("correlation#", "Strength of feature #’s correlation with the target", [1, 2], correlation),
  second_rank: [
    "Where forward selection’s second feature stands by correlation",
    async ({ result, slow }) => {
      const second = (await slow()).chosen?.[1]?.feature;
      return result.kind === "ranking" && second
        ? result.associations.findIndex(({ feature }) => feature === second) + 1
        : undefined;
    },
  ],
  nearest_before: [
    "The nearest row’s distance over the farthest’s",
    async ({ slow }) => (await slow()).distances?.[0]?.nearestToFarthest,
  ],
  nearest_after: ["The same with the noise", async ({ slow }) => (await slow()).distances?.[1]?.nearestToFarthest],
};
