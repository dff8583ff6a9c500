import type { Context, Inputs } from "../../lab/lab.ts";
import { automatic, choice, column, columns, seed, slider, toggle } from "../../scene/options.ts";

export const mostFeatures = 30;

export const options = {
  view: choice(
    "Show",
    { paths: "The paths", contours: "Two coefficients", hand: "One, by hand" },
    { skipsUndo: true, onlyShows: true },
  ),
  target: column("Target"),
  features: columns("Features"),
  first: column("First feature"),
  second: column("Second feature"),
  penalty: choice("Penalty", { lasso: "Lasso", ridge: "Ridge", elastic: "Elastic net" }),
  lambda: automatic(slider("Strength λ", 1, { min: 1e-100, max: 1e100, log: true })),
  ridge: slider("The net’s ridge", 0.3, { min: 0.001, max: 10, log: true }),
  standardize: toggle("Standardise the features", true),
  unit: slider("Change of units", 1, { min: 0.001, max: 1000, log: true }, { perData: true }),
  copy: toggle("Add a near-copy", false),
  seed: seed("Seed of the copy"),
  z: slider("Least-squares value z", 2, { min: -4, max: 4, step: 0.1 }),
  amount: slider("Strength λ", 1, { min: 0, max: 4, step: 0.1 }),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
