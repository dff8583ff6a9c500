import type { Context, Inputs } from "../../lab/lab.ts";
import { answer, choice, column, placed, viewpoint } from "../../scene/options.ts";

export const options = {
  m: choice("Features m", { two: "2: a line", one: "1: a point", three: "3: a plane" }),
  x: column("Feature x₁"),
  y: column("Feature x₂"),
  z: column("Feature x₃"),
  target: column("Class 1, if", "anything"),
  answer: answer("Answer"),
  /** θ₀ to θ₃. With fewer features the last ones wait unused. */
  theta: placed("θ", 4),
  probe: placed("Probe", 3),
  ...viewpoint,
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;

const flat = { x: "x1", y: "x2", z: "", target: "class" };

export const presets = {
  penguins: { x: "flipper_length_mm", y: "bill_depth_mm", z: "bill_length_mm", target: "species", answer: "Gentoo" },
  iris: { x: "sepal_length", y: "sepal_width", z: "petal_length", target: "species", answer: "setosa" },
  auto: { x: "weight", y: "year", z: "horsepower", target: "mpg", answer: 23 },
  blobs: { ...flat, z: "x3" },
  diagonal: flat,
  moons: flat,
  xor: flat,
  circles: flat,
  spirals: flat,
};
