import type { Context, Inputs } from "../../lab/lab.ts";
import { answer, choice, column, currentStep, placed, slider, toggle, typedText } from "../../scene/options.ts";

export const options = {
  x: column("Feature x₁"),
  y: column("Feature x₂"),
  target: column("Yes, if", "anything"),
  answer: answer("Answer"),
  squares: toggle("Squares", true),
  product: toggle("Product", false),
  /** From 3 up, every term of that degree or less is in. */
  degree: slider("Higher powers, up to", 2, { min: 2, max: 8, step: 1 }),
  typed: typedText("Your own terms, such as sin(3 * x1)", { perData: true }),
  fit: choice("Set θ", { exact: "Exactly", descent: "By descent", hand: "By hand" }),
  theta: placed("θ"),
  step: currentStep(10),
  rate: slider("Step size α", 1, { min: 0.01, max: 30, log: true }),
  penalised: toggle("Ridge penalty", false),
  ridge: slider("Penalty λ", 0.003, { min: 1e-6, max: 1, log: true }),
  probe: placed("Probe", 2),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;

export const unitCircle = {
  squares: true,
  product: false,
  degree: 2,
  typed: "",
  fit: "hand" as const,
  theta: [-1, 0, 0, 1, 1],
};
