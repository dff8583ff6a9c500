import { attempt, isFault } from "../data/error.ts";
import { columnOf } from "../data/table.ts";
import type { Measurement } from "../engine/core.ts";
import type { Fit } from "../engine/models.ts";
import type { Evidence, Readings } from "../lab/lab.ts";
import { numbered } from "../lab/readings.ts";
import {
  baseline,
  chosenIn,
  differenceOf,
  type Figures,
  figuresOf,
  fittedOf,
  type Job,
  metricOf,
  modelsOf,
  outcomesOf,
  thresholdIn,
  validatedIn,
} from "./assessment.ts";
import type { Result, SlowAnswer } from "./compute.ts";
import { columnsIn } from "./formula.ts";
import { countsAt, curveOf, judgedIn } from "./inspect/mistakes.ts";
import { bestOf } from "./measures.ts";
import { trialsOf } from "./models/sweep.ts";
import { sweptIn } from "./models/swept.ts";
import type { Model, options } from "./options.ts";
import { caseOf, predictionFor } from "./predict/part.ts";

type From = Evidence<typeof options, Result, SlowAnswer>;

const jobOf = ({ result, options }: From): Job => ({ analysis: result.analysis, options });

/** A reading that bad input leaves without a value. */
const unlessFaulty =
  (read: (from: From, job: Job) => Promise<number | undefined>) =>
  async (from: From): Promise<number | undefined> => {
    const value = from.result.analysis.obstacle ? undefined : await attempt(read(from, jobOf(from)));
    return isFault(value) ? undefined : value;
  };

const figure = (read: (figures: Figures) => number | undefined, which: (job: Job) => Model | undefined = chosenIn) =>
  unlessFaulty(async ({ engine }, job) => {
    const model = which(job);
    const figures = model && (await figuresOf(engine, job, model));
    return figures && !isFault(figures) ? read(figures) : undefined;
  });

const validated = (key: keyof Measurement, which?: (job: Job) => Model | undefined) =>
  figure((figures) => validatedIn(figures)?.[key], which);

const numberedModel = (k: number) => (job: Job) => modelsOf(job.analysis, job.options)[k - 1];

const ofFit = (read: (fit: Fit) => number | undefined) =>
  unlessFaulty(async ({ engine }, job) => read((await fittedOf(engine, job, chosenIn(job))).fit));

const gap = (key: keyof Measurement) =>
  unlessFaulty(async ({ engine }, job) => {
    const [first, second] = modelsOf(job.analysis, job.options);
    return first && second && (await differenceOf(engine, job, second, first))[key];
  });

const count = (truth: number, guess: number) =>
  unlessFaulty(async ({ engine }, job) => {
    const threshold = thresholdIn(job);
    if (job.analysis.classes.length !== 2) return undefined;
    const counts =
      threshold === null
        ? await engine.confusionOf(await outcomesOf(engine, job, chosenIn(job), judgedIn(job)))
        : countsAt(await curveOf(engine, job, chosenIn(job)), threshold);
    return counts[guess]?.[truth];
  });

const swept = (key: "value" | "validated") =>
  unlessFaulty(async ({ engine }, job) => {
    const [first] = sweptIn(job);
    const trials = first ? await trialsOf(engine, job, first, () => {}) : [];
    return Number(
      trials[
        bestOf(
          metricOf(job),
          trials.map((each) => each.validated),
        )
      ]?.[key],
    );
  });

export const readings: Readings<typeof options, Result, SlowAnswer> = {
  n: ["Rows that pass the filter", ({ result }) => result.analysis.kept.positions.length],
  training_rows: ["Training rows", ({ result }) => result.analysis.train.positions.length],
  events: [
    "Those of them in the second of two classes",
    ({ result: { analysis } }) =>
      analysis.classes.length === 2
        ? [...columnOf(analysis.train.table, analysis.target ?? "").values].filter(
            (label) => label === analysis.classes[1],
          ).length
        : undefined,
  ],
  test_rows: ["Test rows", ({ result }) => result.analysis.test?.positions.length ?? 0],
  opened: ["Times that the test rows were opened", ({ options }) => options.opened],
  models: ["Models", (from) => modelsOf(from.result.analysis, from.options).length],
  features: [
    "The chosen model’s features",
    (from) => columnsIn(chosenIn(jobOf(from)).formula, from.result.analysis.features).length,
  ],
  used_rows: ["The rows that it can use", figure(({ n }) => n)],
  training: ["Its training figure", figure(({ training }) => training)],
  validated: ["Its cross-validated figure", validated("value")],
  standard_error: ["That figure’s standard error", validated("standardError")],
  test: ["Its test figure, once those rows are open", figure(({ test }) => (isFault(test) ? undefined : test))],
  baseline: ["The cross-validated figure of knowing nothing", validated("value", () => baseline)],
  ...numbered("validated#", "Cross-validated figure of model #", [1, 3], (from: From, k) =>
    validated("value", numberedModel(k))(from),
  ),
  gap: ["The second model’s less the first’s, on the same folds", gap("value")],
  gap_error: ["That gap’s standard error", gap("standardError")],
  ...numbered("theta#", "The chosen model’s θ#", [0, 3], (from: From, j) =>
    ofFit(({ coefficients }) => coefficients[j]?.estimate)(from),
  ),
  r2: ["Its R² on the training rows", ofFit(({ metrics }) => metrics.r2)],
  aic: ["Its AIC", ofFit(({ metrics }) => metrics.aic)],
  leaves: ["Its leaves", ofFit(({ metrics }) => metrics.leaves)],
  best_value: ["The swept option’s best value", swept("value")],
  best_validated: ["The cross-validated figure there", swept("validated")],
  true_positives: ["Events that it finds", count(1, 1)],
  false_negatives: ["Events that it misses", count(1, 0)],
  false_positives: ["Its false alarms", count(0, 1)],
  true_negatives: ["Other rows that it gets right", count(0, 0)],
  prediction: [
    "Its prediction for the case, or the event’s chance",
    unlessFaulty(async ({ engine }, job) => {
      const { values, probabilities } = await predictionFor(engine, job, await caseOf(engine, job));
      return values?.[0] ?? probabilities?.[1];
    }),
  ],
};
