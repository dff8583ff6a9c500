import type { Readings } from "../../lab/lab.ts";
import { estimateOf, numbered } from "../../lab/readings.ts";
import { eventChances } from "../kit/fits.ts";
import type { Result } from "./compute.ts";
import type { options } from "./options.ts";

type From = { result: Result };

export const readings: Readings<typeof options, Result> = {
  loss: ["Mean log loss", ({ result }) => result.shown.fit.metrics.logLoss],
  best_loss: ["Least mean log loss", ({ result }) => result.exact.metrics.logLoss],
  probe: ["x at the probe", ({ result }) => result.probe],
  z: ["Log-odds at the probe", ({ result }) => result.probed.logOdds?.[0]],
  odds: ["Odds at the probe", ({ result }) => result.probed.odds?.[0]],
  p: ["Probability at the probe", ({ result }) => eventChances(result.probed)[0]],
  threshold: ["Threshold", ({ options }) => options.threshold],
  boundary: ["The x at which the prediction changes", ({ result }) => result.shown.boundary],
  mistakes: ["Mistakes", ({ result }) => result.shown.decisions.mistakes],
  true_positives: ["True positives", ({ result }) => result.shown.decisions.truePositives],
  false_positives: ["False positives", ({ result }) => result.shown.decisions.falsePositives],
  false_negatives: ["False negatives", ({ result }) => result.shown.decisions.falseNegatives],
  true_negatives: ["True negatives", ({ result }) => result.shown.decisions.trueNegatives],
  auc: ["Area under the ROC curve", ({ result }) => result.roc.area],
  line_boundary: ["The x at which the straight line’s prediction changes", ({ result }) => result.straight.boundary],
  line_mistakes: ["The straight line’s mistakes", ({ result }) => result.straight.decisions.mistakes],
  separated: ["The classes are separated", ({ result }) => result.exact.status === "separated"],
  n: ["Rows", ({ result }) => result.exact.n],
  ...numbered("theta#", "θ#", [0, 1], ({ result }: From, j) => estimateOf(result.shown.fit, j)),
  ...numbered("best_theta#", "θ# of the exact fit", [0, 1], ({ result }: From, j) => estimateOf(result.exact, j)),
};
