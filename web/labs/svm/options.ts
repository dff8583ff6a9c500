import type { Context, Inputs } from "../../lab/lab.ts";
import { answer, choice, column, placed, slider, toggle, viewpoint } from "../../scene/options.ts";

export const [costs, gammas] = [
  [0.001, 1000],
  [0.01, 100],
] as const;

export const options = {
  view: choice(
    "Show",
    { street: "The widest street", lift: "A third dimension", kernels: "Kernels" },
    { skipsUndo: true, onlyShows: true },
  ),
  x: column("Feature x₁"),
  y: column("Feature x₂"),
  target: column("Target", "anything"),
  answer: answer("Counts as yes"),
  /** Two points on it. */
  line: placed("Your line", 4),
  yours: toggle("Your own line", true),
  reveal: toggle("Reveal the widest street", false),
  cost: slider("Cost C", 10, { min: costs[0], max: costs[1], log: true }),
  kernel: choice("Kernel", { radial: "Radial", polynomial: "Polynomial", linear: "Linear" }),
  gamma: slider("Sharpness γ", 0.5, { min: gammas[0], max: gammas[1], log: true }),
  degree: slider("Degree", 2, { min: 1, max: 5, step: 1 }),
  standardize: toggle("Standardise the features", false, { perData: true }),
  height: slider("Lift", 1, { min: 0, max: 1, step: 0.05 }),
  ...viewpoint,
  pitch: { ...viewpoint.pitch, default: 12 },
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
