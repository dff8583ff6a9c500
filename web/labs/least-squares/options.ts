import type { Context, Inputs } from "../../lab/lab.ts";
import { choice, column, placed, toggle } from "../../scene/options.ts";

export const options = {
  x: column("Feature x"),
  y: column("Target y"),
  line: placed("Your line", 2),
  yours: toggle("Show your line", true),
  reveal: toggle("Reveal the best line", false),
  residuals: choice("Draw residuals as", { segments: "Segments", squares: "Squares", none: "Hide" }),
  from: choice("Measure them from", { yours: "Yours", best: "Best", mean: "Mean" }),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
