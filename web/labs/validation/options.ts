import type { Context, Inputs } from "../../lab/lab.ts";
import { choice, column, currentStep, seed, slider } from "../../scene/options.ts";

export const highestDegree = 10;

export const options = {
  view: choice(
    "Look at",
    {
      split: "A training set and a test set",
      folds: "Cross-validation",
      bootstrap: "The bootstrap",
      learning: "Bias, variance and more rows",
      rare: "Trap: a rare class",
      noise: "Trap: choosing features first",
      tries: "Trap: the best of many tries",
    },
    { menu: true },
  ),
  x: column("Feature x"),
  y: column("Target y"),
  degree: slider("Degree", 2, { min: 1, max: highestDegree, step: 1 }),
  share: slider("Share to test on", 0.3, { min: 0.1, max: 0.9, step: 0.05 }),
  folds: slider("Folds", 10, { min: 2, max: 20, step: 1 }),
  rarity: slider("Share that are events", 0.06, { min: 0.02, max: 0.5, step: 0.01 }),
  features: slider("Features to choose from", 500, { min: 10, max: 1000, step: 1 }),
  tries: slider("Tries", 100, { min: 1, max: 500, step: 1 }),
  seed: seed("Seed for dealing"),
  /** The fold or the resample on show; past the last, it is the last. */
  step: currentStep(1000),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
export type Options = LabInputs["options"];
