import type { Readings } from "../../lab/lab.ts";
import { numbered } from "../../lab/readings.ts";
import type { Result } from "./compute.ts";
import type { options } from "./options.ts";

type From = { result: Result };

export const readings: Readings<typeof options, Result> = {
  mistakes: ["Mistakes", ({ result }) => result.fit.cases.mistakes.length],
  n: ["Rows", ({ result }) => result.fit.n],
  positive: ["Rows predicted to be 1", ({ result }) => result.scores.filter((score) => score >= 0).length],
  separable: ["The classes can be separated", ({ result }) => result.separable],
  score: ["Score at the probe", ({ result }) => result.probed.score],
  distance: ["Signed distance of the probe", ({ result }) => result.probed.distance],
  norm: ["Length of (θ₁ … θₘ)", ({ result }) => result.probed.norm],
  ...numbered("theta#", "θ#", [0, 3], ({ result }: From, j) => result.theta[j]),
  ...numbered("good_theta#", "θ# of a good boundary", [0, 3], ({ result }: From, j) => result.suggestion[j]),
  ...numbered("probe#", "x# of the probe", [1, 3], ({ result }: From, j) => result.probe[j - 1]),
};
