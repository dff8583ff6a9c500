import type { Context, Inputs } from "../../lab/lab.ts";
import { learners } from "../../learners/all.ts";
import { choice, type Option, slider, toggle } from "../../scene/options.ts";
import { taskOptions } from "../kit/controls/tasks.ts";

/** `linear` stands for logistic regression too. */
export const shortNames = {
  linear: "Linear or logistic",
  knn: "Neighbours",
  tree: "Tree",
  "naive-bayes": "Naive Bayes",
  lda: "LDA",
  qda: "QDA",
  svm: "SVM",
  forest: "Forest",
  boosting: "Boosting",
  network: "Network",
} satisfies Record<Exclude<keyof typeof learners, "logistic">, string>;

export type Chosen = keyof typeof shortNames;

const learner = (label: string, initial: Chosen): Option<Chosen> => ({
  ...choice(label, shortNames, { menu: true }),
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
  k: slider("Neighbours k", 9, { min: 1, max: 50, step: 1 }),
  standardize: toggle("Standardise for the neighbours", false),
  depth: slider("Tree depth", 4, { min: 1, max: 10, step: 1 }),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
