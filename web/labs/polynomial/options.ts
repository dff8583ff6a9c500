import type { Context, Inputs } from "../../lab/lab.ts";
import { choice, column, seed, slider, toggle } from "../../scene/options.ts";

export const highestDegree = 15;

export const options = {
  x: column("Feature x"),
  y: column("Target y"),
  degree: slider("Degree", 2, { min: 1, max: highestDegree, step: 1 }),
  basis: choice("Basis functions φ(x)", { powers: "Powers", gaussian: "Bumps", sine: "Sines" }),
  others: choice("Also draw", { none: "Nothing", degrees: "Degrees", samples: "Resamples" }),
  beyond: toggle("Look beyond the data", false),
  orthogonal: toggle("Use orthogonal polynomials", false),
  penalised: toggle("Ridge penalty", false),
  ridge: slider("Penalty λ", 0.001, { min: 1e-8, max: 10, log: true }),
  seed: seed("Seed for splits and resamples"),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
