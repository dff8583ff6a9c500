import type { Context, Inputs } from "../../lab/lab.ts";
import { column, columns, level, toggle, viewpoint } from "../../scene/options.ts";

export const options = {
  target: column("Target y"),
  features: columns("Features"),
  /** Of the first category among the features. */
  baseline: level("Baseline"),
  everyDummy: toggle("Add the baseline’s own dummy", false, { perData: true }),
  interaction: toggle("Let the first two features interact", false, { perData: true }),
  ...viewpoint,
  yaw: { ...viewpoint.yaw, default: -35 },
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;

const cars = { target: "mpg", features: ["horsepower", "origin"] };

export const presets = {
  auto: cars,
  "auto-sample": cars,
  penguins: { target: "body_mass_g", features: ["flipper_length_mm", "species"] },
  iris: { target: "sepal_length", features: ["petal_length", "species"] },
  hill: { target: "y", features: ["x1", "x2"] },
  blobs: { target: "x2", features: ["x1", "class"] },
};
