import { at } from "../../core/lists.ts";
import type { Evidence, Readings } from "../../lab/lab.ts";
import { numbered } from "../../lab/readings.ts";
import { extent } from "../../plot/span.ts";
import type { Result, SlowAnswer } from "./compute.ts";
import type { options } from "./options.ts";

type From = Evidence<typeof options, Result, SlowAnswer>;
type Of<View> = Result extends infer Each
  ? Each extends { view: infer Own }
    ? View extends Own
      ? Each
      : never
    : never
  : never;

/** A reading that only some views have. */
const inView =
  <View extends Result["view"]>(views: View[], read: (result: Of<View>) => number | undefined) =>
  ({ result }: From): number | undefined =>
    views.includes(result.view as View) ? read(result as Of<View>) : undefined;

const found =
  <Kind extends SlowAnswer["kind"]>(
    kind: Kind,
    read: (findings: Extract<SlowAnswer, { kind: Kind }>, from: From) => number | undefined,
  ) =>
  async (from: From): Promise<number | undefined> => {
    const views = kind === "deals" ? ["split", "folds"] : ["learning"];
    return views.includes(from.result.view)
      ? read((await from.slow()) as Extract<SlowAnswer, { kind: Kind }>, from)
      : undefined;
  };

const totals = ({ degrees }: Extract<SlowAnswer, { kind: "samples" }>): number[] =>
  degrees.map((each) => each.squaredBias + each.variance);

export const readings: Readings<typeof options, Result, SlowAnswer> = {
  n: ["Rows", ({ data }) => data.ids.length],
  degree: ["Degree", ({ options }) => options.degree],
  training_error: ["Training error", inView(["split", "folds"], ({ trainingError }) => trainingError)],
  test_error: ["Error on the rows held out", inView(["split", "folds"], ({ score }) => score.error)],
  validated_error: ["Cross-validated error", inView(["folds"], ({ folds }) => folds?.validated.error)],
  ...numbered("fold#", "Error of fold #", [1, 5], (from: From, k) =>
    inView(["folds"], ({ folds }) => folds?.validated.foldErrors[k - 1])(from),
  ),
  split_spread: ["Standard deviation over deals, of one split", found("deals", ({ split }) => split.scatter.sd)],
  folds_spread: ["The same of cross-validation", found("deals", ({ folds }) => folds.scatter.sd)],
  leave_one_out: ["Leave-one-out error", found("deals", ({ leaveOneOut }) => leaveOneOut)],
  true_error: ["True error, of generated data", found("deals", ({ truth }) => truth)],
  bootstrap_error: [
    "Standard error of the slope, by the bootstrap",
    inView(["bootstrap"], ({ scatter }) => scatter.sd),
  ],
  formula_error: ["The same by the formula", inView(["bootstrap"], ({ fit }) => fit.coefficients[1]?.se)],
  squared_bias: [
    "Squared bias",
    found("samples", ({ degrees }, { options }) => degrees[options.degree - 1]?.squaredBias),
  ],
  variance: ["Variance", found("samples", ({ degrees }, { options }) => degrees[options.degree - 1]?.variance)],
  least_total: [
    "Least sum of the two, at any degree",
    found("samples", (each) => (each.truth ? extent(totals(each))[0] : undefined)),
  ],
  best_degree: [
    "The degree that has it",
    found("samples", (each) => (each.truth ? totals(each).indexOf(extent(totals(each))[0]) + 1 : undefined)),
  ],
  events: ["Rows that are events", inView(["rare"], ({ never }) => never.falseNegatives)],
  events_found: ["Events that the model finds", inView(["rare"], ({ model }) => model.truePositives)],
  accuracy: ["The model’s share right", inView(["rare"], ({ model }) => model.accuracy)],
  chosen_before: ["Share right, with features chosen before the folds", inView(["noise"], ({ before }) => before.mean)],
  chosen_within: ["The same, chosen within each fold", inView(["noise"], ({ within }) => within.mean)],
  best_try: ["The best try’s share right", inView(["tries"], ({ scores, best }) => at(scores, best))],
  afterwards: ["Its share right on new rows", inView(["tries"], ({ afterwards }) => afterwards)],
};
