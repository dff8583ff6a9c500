import type { Activation, Optimizer } from "../../engine/core.ts";
import { choice, slider, toggle, typedText } from "../../scene/options.ts";
import { type Setting, seedSetting } from "../learner.ts";

export const activations: Record<Activation, string> = { tanh: "tanh", relu: "ReLU", sigmoid: "Sigmoid", none: "None" };
export const optimizers: Record<Optimizer, string> = { adam: "Adam", momentum: "Momentum", sgd: "Plain steps" };

const penalty = (name: "ridge" | "lasso", label: string): Setting<"network"> => ({
  name,
  argument: name,
  option: { ...slider(label, 0, { min: 0, max: 1e6 }), control: { kind: "number", min: 0 } },
  sweep: () => [0, 0.0001, 0.001, 0.003, 0.01, 0.03, 0.1, 0.3],
});

export const settings: Setting<"network">[] = [
  {
    name: "hidden",
    argument: "hidden",
    option: { ...typedText("Units in each layer"), default: "8" },
    isList: true,
    sweep: () => [1, 2, 4, 8, 16, 32],
  },
  { name: "activation", option: choice("Activation", activations, { menu: true }) },
  penalty("ridge", "Ridge λ"),
  penalty("lasso", "Lasso λ"),
  {
    name: "epochs",
    argument: "epochs",
    option: slider("Epochs", 100, { min: 0, max: 2000, step: 1 }),
    sweep: () => [1, 3, 10, 30, 100, 300],
  },
  {
    name: "rate",
    argument: "rate",
    option: slider("Step size α", 0.01, { min: 0.0001, max: 10, log: true }),
    sweep: () => [0.0003, 0.001, 0.003, 0.01, 0.03, 0.1],
  },
  { name: "optimizer", option: choice("Optimiser", optimizers, { menu: true }) },
  {
    name: "batch",
    argument: "size",
    option: {
      ...slider("Batch (0: all rows)", 32, { min: 0, max: 1e6, step: 1 }),
      control: { kind: "number", min: 0 },
    },
    sweep: () => [4, 8, 16, 32, 64, 128],
  },
  seedSetting,
  { name: "standardize", option: toggle("Standardise the features", true) },
];
