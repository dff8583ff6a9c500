import { choice, slider, toggle } from "../../scene/options.ts";
import type { Learner, Setting } from "../learner.ts";
import { scripts } from "./scripts.ts";
import { arithmetic, summary } from "./summary.ts";

const epsilon: Setting<"svm"> = {
  name: "epsilon",
  argument: "epsilon",
  option: { ...slider("Error that is free, ε", 0.1, { min: 0, max: 1e300 }), control: { kind: "number", min: 0 } },
  sweep: () => [0.01, 0.03, 0.1, 0.2, 0.3, 0.5, 1],
};

export const svm: Learner<"svm"> = {
  title: "Support vector machine",
  shortTitle: "SVM",
  predicts: "either",
  hasDummies: true,
  isSmooth: ({ classes }) => classes <= 2,
  givesMargins: true,
  scoresAre: () => "votes",
  settings: (classes) => [
    {
      name: "kernel",
      option: choice("Kernel", { radial: "Radial", linear: "Linear", polynomial: "Polynomial" }, { menu: true }),
    },
    {
      name: "cost",
      argument: "cost",
      option: slider("Cost C", 1, { min: 0.001, max: 1000, log: true }),
      sweep: () => [0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30],
    },
    {
      name: "gamma",
      argument: "gamma",
      isAutomaticAt0: true,
      option: {
        ...slider("γ (0: one over the columns)", 0, { min: 0, max: 1e6 }),
        control: { kind: "number", min: 0 },
      },
      sweep: () => [0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3],
    },
    {
      name: "degree",
      option: slider("Degree, if polynomial", 3, { min: 1, max: 5, step: 1 }),
      sweep: () => [1, 2, 3, 4],
    },
    ...(classes === 0 ? [epsilon] : []),
    { name: "standardize", option: toggle("Standardise the features", true) },
  ],
  summary,
  arithmetic,
  scripts,
};
