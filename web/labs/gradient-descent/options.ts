import {
  answer,
  automatic,
  choice,
  column,
  currentStep,
  placed,
  slider,
  toggle,
  viewpoint,
} from "../../scene/options.ts";
import type { Context, Inputs } from "../kit/definition/lab.ts";

export const options = {
  loss: choice(
    "Loss",
    {
      squared: "Squared error",
      log: "Log loss",
      "two-valleys": "Two valleys (one θ)",
      "four-valleys": "Four valleys (two θs)",
    },
    { menu: true },
  ),
  view: choice("Show the loss as", { contours: "Contours", surface: "Surface", slope: "θ₁ alone" }),
  standardize: toggle("Standardise the feature", true),
  pace: choice("Step size", { good: "Good", small: "Too small", overshooting: "Overshooting", diverging: "Diverging" }),
  /** Takes the place of `pace` once it is set. */
  rate: automatic(slider("Step size α", 0.1, { min: 1e-300, max: 1e300, log: true })),
  start: placed("Start"),
  step: currentStep(2),
  steps: slider("Most steps", 200, { min: 1, max: 10_000, step: 1 }),
  x: column("Feature x"),
  y: column("Target y"),
  feature: column("Feature x"),
  target: column("Yes, if", "anything"),
  answer: answer("Answer"),
  ...viewpoint,
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;

export const usesData = ({ options: { loss } }: LabInputs): boolean => loss === "squared" || loss === "log";
