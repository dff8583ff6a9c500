import * as v from "valibot";
import { setupSchema } from "../data/setup.ts";
import type { Model as Learner, Metric } from "../engine/core.ts";
import type { Context, Inputs } from "../lab/lab.ts";
import { learners } from "../learners/all.ts";
import {
  automatic,
  choice,
  type Option,
  seed,
  slider,
  structured,
  toggle,
  typedText,
  type ValuesOf,
} from "../scene/options.ts";
import { canBeSpelledOut } from "./formula.ts";

export const mostModels = 12;
export const mostPins = 40;

const finite = v.pipe(v.number(), v.finite());
const index = v.pipe(v.number(), v.integer(), v.minValue(0));

const model = v.object({
  name: v.string(),
  learner: v.picklist(Object.keys(learners) as Learner[]),
  /** The right side of its formula. A dot stands for every feature. */
  formula: v.pipe(v.string(), v.check(canBeSpelledOut)),
  options: v.exactOptional(v.record(v.string(), v.union([finite, v.string(), v.boolean()]))),
  /** Its features or an option were chosen by a search on the training rows. */
  searched: v.exactOptional(v.boolean()),
});

export type Model = v.InferOutput<typeof model>;

const draft = v.object({
  how: v.string(),
  first: v.exactOptional(v.string()),
  second: v.exactOptional(v.string()),
  /** As typed. Until then they follow from the menus. */
  name: v.exactOptional(v.string()),
  rule: v.exactOptional(v.string()),
});

export type Draft = v.InferOutput<typeof draft>;

const viewing = { skipsUndo: true };
const columnShown = (label: string): Option<string | null> => automatic(typedText(label, viewing));

const metrics: Record<Metric, string> = {
  "error-rate": "Share wrong",
  "balanced-error": "Share wrong, classes equal",
  auc: "Area under the ROC curve",
  "log-loss": "Log loss",
  precision: "Precision",
  recall: "Recall",
  mse: "Mean squared error",
  rmse: "Root mean squared error",
  mae: "Mean absolute error",
  r2: "R²",
};

export const metricName = (metric: Metric): string => metrics[metric];

/** All that a pinned table or figure depends on. */
export const pinnable = {
  part: choice(
    "Part",
    {
      table: "Table",
      explore: "Explore",
      split: "Split",
      models: "Models",
      inspect: "Inspect",
      predict: "Predict",
      report: "Report",
    },
    { ...viewing, onlyShows: true },
  ),

  filter: typedText("Keep only the rows where", { perData: true }),
  gaps: choice(
    "A row with a gap in a feature",
    { drop: "Leave it out", fill: "Fill the gap", label: "Count “missing” as a label" },
    { perData: true, menu: true },
  ),

  chart: choice(
    "Draw",
    {
      target: "Each feature against the target",
      histogram: "A histogram",
      boxes: "Box plots by group",
      counts: "Counts and shares",
      scatter: "A scatter plot",
      correlations: "Correlations",
    },
    { menu: true, ...viewing },
  ),
  x: columnShown("Column"),
  y: columnShown("Against"),
  group: columnShown("By"),
  bins: slider("Bins, about", 15, { min: 4, max: 60, step: 1 }, viewing),
  page: slider("Page", 1, { min: 1, max: 1000, step: 1 }, { perData: true, ...viewing }),

  split: choice(
    "Test rows",
    {
      none: "None",
      share: "A random share",
      first: "The first rows",
      last: "The last rows",
      condition: "By a condition",
    },
    { perData: true, menu: true },
  ),
  share: slider("Share to test on", 0.3, { min: 0.01, max: 0.99, step: 0.01 }, { perData: true }),
  condition: typedText("Train on the rows where", { perData: true }),
  folds: slider("Folds", 10, { min: 2, max: 20, step: 1 }, { perData: true }),
  leaveOneOut: toggle("Leave one row out at a time", false, { perData: true }),
  seed: seed("Seed", { perData: true }),
  sealed: toggle("The test rows are sealed", true, { perData: true }),

  /** Until there are some, one that has every feature. */
  models: structured<Model[]>("Models", [], v.pipe(v.array(model), v.maxLength(mostModels))),
  model: structured("Model", 0, index, viewing),
  measure: automatic(choice("Measure", metrics, { menu: true })),
  search: choice(
    "Search",
    { none: "No search", sweep: "Sweep an option", select: "Select features" },
    { perData: true, ...viewing },
  ),
  swept: typedText("Option", viewing),
  /** Numbers with commas between. With none, the learner's usual ones. */
  values: typedText("Values to try", viewing),
  alsoSwept: typedText("Second option", viewing),
  alsoValues: typedText("Values of the second", viewing),
  byFold: toggle("Show each fold’s score", false, viewing),
  method: choice(
    "Method",
    { forward: "Forward", backward: "Backward", best: "Best subset" },
    { menu: true, ...viewing },
  ),
  by: choice("Judge by", { aic: "AIC", bic: "BIC", cv: "Cross-validation" }, { menu: true, ...viewing }),

  look: choice(
    "Look at",
    {
      summary: "What it has learned",
      anova: "Tests of nested models",
      residuals: "Residuals",
      mistakes: "Mistakes and thresholds",
      importance: "Importance of features",
      dependence: "Partial dependence",
      boundary: "A map on two columns",
    },
    { menu: true, ...viewing },
  ),
  judged: choice(
    "On which rows",
    { validated: "Each fold, held out", training: "The training rows", test: "The test rows" },
    { menu: true, ...viewing },
  ),
  /** Until it is moved, the model's own answers count. */
  threshold: automatic(slider("Threshold", 0.5, { min: 0, max: 1, step: 0.01 })),
  untested: structured<number[]>("Models left out of the test", [], v.array(index), viewing),

  /** The row of the table that the case starts from, counted from 1. With none, it starts from usual values. */
  row: automatic(slider("Start from row", 1, { min: 0, max: 1e9, step: 1 })),
  case: structured<Record<string, number | string>>(
    "The case",
    {},
    v.record(v.string(), v.union([finite, v.string()])),
  ),
};

export type Options = ValuesOf<typeof pinnable>;

/** It keeps the work as it was when it was pinned. Options at their defaults are left out. */
const pin = v.object({
  panel: v.string(),
  options: v.object(
    Object.fromEntries(Object.entries(pinnable).map(([name, { schema }]) => [name, v.exactOptional(schema)])),
  ),
  setup: setupSchema,
  words: v.string(),
});

export type Pin = v.InferOutput<typeof pin>;

export const options = {
  ...pinnable,
  draft: structured<Draft>("New column", { how: "none" }, draft, viewing),
  opened: slider(
    "Times that the test rows were opened",
    0,
    { min: 0, max: 1e9, step: 1 },
    { perData: true, lasting: true },
  ),
  heading: typedText("Title", { perData: true, isWritten: true }),
  pins: structured<Pin[]>("Pins", [], v.pipe(v.array(pin), v.maxLength(mostPins)), { isWritten: true }),
  language: choice("Show the code", { none: "No", r: "R", python: "Python" }, viewing),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
