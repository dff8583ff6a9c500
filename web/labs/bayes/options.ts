import * as v from "valibot";
import type { Context, Inputs } from "../../lab/lab.ts";
import { automatic, choice, columns, slider, structured, toggle } from "../../scene/options.ts";
import { planeOptions } from "../kit/controls/tasks.ts";

export const modelNames = { lda: "LDA", qda: "QDA", "naive-bayes": "Naive Bayes" };

export const options = {
  view: choice(
    "Show",
    { one: "Bayes’ rule", all: "Side by side", counts: "Categories" },
    { skipsUndo: true, onlyShows: true },
  ),
  ...planeOptions,
  model: choice("Model", modelNames),
  prior: automatic(slider("Prior", 0.5, { min: 0.01, max: 0.99, step: 0.01 })),
  copies: slider("Copies of x₁", 0, { min: 0, max: 6, step: 1 }),
  truth: toggle("Show the Bayes boundary", false),
  categories: columns("Features"),
  case: structured<Record<string, string>>("The case", {}, v.record(v.string(), v.string())),
  laplace: slider("Added to each count", 0, { min: 0, max: 10, step: 0.5 }),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
