import * as v from "valibot";
import type { Context, Inputs } from "../../lab/lab.ts";
import { activations, optimizers } from "../../learners/network/settings.ts";
import { automatic, choice, currentStep, placed, seed, slider, structured, toggle } from "../../scene/options.ts";
import { taskOptions } from "../kit/controls/tasks.ts";
import { featureNames } from "./features.ts";

export const [mostLayers, mostUnits] = [6, 8];

const viewing = { skipsUndo: true, onlyShows: true };
const units = v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(mostUnits));

export const options = {
  ...taskOptions,
  view: choice("Show", { train: "Train", row: "One row", inside: "The last layer", digits: "Digits" }, viewing),
  inputs: structured("Inputs", featureNames.slice(0, 2), v.array(v.picklist(featureNames)), { perData: false }),
  /** The units in each hidden layer. */
  layers: structured("Hidden layers", [4], v.pipe(v.array(units), v.maxLength(mostLayers)), { perData: false }),
  activation: choice("Activation", activations, { menu: true }),
  optimizer: choice("Optimiser", optimizers, { menu: true }),
  rate: slider("Step size α", 0.02, { min: 0.0001, max: 10, log: true }),
  batch: slider("Batch size", 20, { min: 1, max: 500, step: 1 }),
  penalty: choice("Penalty", { none: "None", ridge: "Ridge (L2)", lasso: "Lasso (L1)" }, { menu: true }),
  lambda: slider("Penalty λ", 0.003, { min: 0.00001, max: 1, log: true }),
  weightSeed: seed("Seed of the weights"),
  zero: toggle("Start with every weight at 0", false),
  /** Weights that were set by hand, for training to start from. */
  start: placed("Weights"),
  epoch: currentStep(40),
  epochs: slider("Most epochs", 500, { min: 1, max: 5000, step: 1 }),
  testShare: slider("Share held out to test", 0.3, { min: 0, max: 0.9, step: 0.05 }),
  showTest: toggle("Show the test points", true),
  sharp: toggle("Colour by the answer alone", false),
  weight: slider("Weight", 0, { min: 0, max: 1e6, step: 1 }, viewing),
  /** Until it is set, the one that the network gets most wrong. */
  row: automatic(slider("Training row", 1, { min: 1, max: 1e6, step: 1 }, viewing)),
  phase: currentStep(1),
  digitEpoch: currentStep(20),
  digitUnits: slider("Hidden units", 16, { min: 0, max: 48, step: 1 }),
  /** Each is x, y, x, y, … from 0 to 100. */
  strokes: structured<number[][] | null>(
    "Your digit",
    null,
    v.nullable(v.pipe(v.array(v.array(v.pipe(v.number(), v.finite()))), v.maxLength(20))),
  ),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
export type Options = LabInputs["options"];
