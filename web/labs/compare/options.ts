import type { Model } from "../../engine/core.ts";
import type { Context, Inputs } from "../../lab/lab.ts";
import { learners, shortTitleOf } from "../../learners/all.ts";
import { neighbours } from "../../learners/knn/settings.ts";
import { choice, type Option, slider, toggle } from "../../scene/options.ts";
import { taskOptions } from "../kit/controls/tasks.ts";

/** `linear` stands for logistic regression too. */
export type Chosen = Exclude<Model, "logistic">;

export const menuNames = Object.fromEntries(
  (Object.keys(learners) as Model[]).flatMap((model) =>
    model === "logistic" ? [] : [[model, model === "linear" ? "Linear or logistic" : shortTitleOf(model)]],
  ),
) as Record<Chosen, string>;

const learner = (label: string, initial: Chosen): Option<Chosen> => ({
  ...choice(label, menuNames, { menu: true }),
  default: initial,
});

export const places = ["first", "second", "third"] as const;

/** The SVM is here as a classifier. Stored scenes have it give way when the target is a number. */
export const suits = (chosen: Chosen, classifies: boolean): boolean =>
  classifies || (learners[chosen].predicts !== "classes" && chosen !== "svm");

/** For a number, a learner of classes gives its place back to the usual one. */
export const chosenFor = (values: LabInputs["options"], classifies: boolean): Chosen[] =>
  places.map((place) => (suits(values[place], classifies) ? values[place] : options[place].default));

export const options = {
  ...taskOptions,
  first: learner("First learner", "linear"),
  second: learner("Second", "knn"),
  third: learner("Third", "tree"),
  rescale: toggle("Rescale x₁ by 100", false),
  log: toggle("Take the log of x₁", false),
  product: toggle("Add a product", false),
  noise: toggle("Add a noise feature", false),
  slice: slider("Slice at noise", 0, { min: -2.5, max: 2.5, step: 0.1 }),
  angle: slider("Rotate by (degrees)", 0, { min: 0, max: 90, step: 5 }),
  k: neighbours(9),
  standardize: toggle("Standardise for the neighbours", false),
  depth: slider("Tree depth", 4, { min: 1, max: 10, step: 1 }),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
