import type { Context, Inputs } from "../../lab/lab.ts";
import {
  answer,
  automatic,
  choice,
  column,
  currentStep,
  placed,
  slider,
  toggle,
  typedNumber,
} from "../../scene/options.ts";

export const options = {
  feature: column("Feature x"),
  target: column("Yes, if", "anything"),
  answer: answer("Answer"),
  fit: choice("Fit the curve", { exact: "Exactly", descent: "By descent", hand: "By hand" }),
  theta: placed("Your curve", 2),
  step: currentStep(3),
  rate: slider("Step size α", 2, { min: 0.01, max: 100, log: true }),
  line: toggle("Compare a straight line", false),
  losses: toggle("Show each point’s loss", false),
  threshold: slider("Threshold", 0.5, { min: 0.01, max: 0.99, step: 0.01 }),
  apart: slider("Pull the classes apart", 0, { min: 0, max: 1, step: 0.01 }, { perData: true }),
  probe: automatic(typedNumber("Probe at x")),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
