import type { Context, Inputs } from "../../lab/lab.ts";
import { choice, column, columns, slider, toggle, viewpoint } from "../../scene/options.ts";

const viewing = { skipsUndo: true, onlyShows: true };

export const options = {
  view: choice(
    "Show",
    { line: "Turn a line", cloud: "Three dimensions", many: "Many columns", digits: "Digits" },
    viewing,
  ),
  x: column("Feature x₁"),
  y: column("Feature x₂"),
  /** "" if the table has no third. */
  z: column("Feature x₃"),
  /** Those of "many" are all the features but these. */
  without: columns("Left out"),
  /** It only colours the points. "" for none. */
  labels: column("Compare with", "anything"),
  standardize: toggle("Standardise the features", true, { perData: true }),
  angle: slider("Angle of the line (degrees)", 10, { min: -90, max: 90, step: 0.5 }),
  best: toggle("Show the first component", false),
  regression: toggle("Show the regression line", false),
  kept: slider("Components kept", 3, { min: 1, max: 3, step: 1 }),
  across: slider("Component across", 1, { min: 1, max: 200, step: 1 }, { perData: true }),
  up: slider("Component up", 2, { min: 1, max: 200, step: 1 }, { perData: true }),
  k: slider("Components kept", 8, { min: 0, max: 64, step: 1 }),
  first: slider("First picture", 1, { min: 1, max: 890, step: 1 }, viewing),
  ...viewpoint,
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
export type Options = LabInputs["options"];
