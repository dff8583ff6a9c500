import type { Context, Inputs } from "../../lab/lab.ts";
import { neighbours } from "../../learners/knn/settings.ts";
import { automatic, choice, column, slider, toggle } from "../../scene/options.ts";

export const options = {
  move: choice(
    "Look at",
    {
      codes: "A category: number or dummies",
      scaling: "Scaling",
      log: "The logarithm of a skewed column",
      bins: "Bins",
      product: "A product",
      cycle: "An hour as sine and cosine",
      noise: "Columns of noise",
      rank: "Ranking and selecting",
      leak: "Trap: a feature too good to be true",
    },
    { menu: true },
  ),
  changed: toggle("Make the change", false),
  /** Until they are chosen, each move finds columns that suit it. */
  x: automatic(column("Feature")),
  y: automatic(column("Second feature")),
  target: automatic(column("Target", "anything")),
  /** How many places the labels are moved along before they are numbered. */
  turns: slider("Renumberings", 0, { min: 0, max: 1e6, step: 1 }, { perData: true }),
  bins: slider("Bins, about", 10, { min: 3, max: 20, step: 1 }),
  period: slider("Length of the cycle", 24, { min: 2, max: 366, step: 1 }),
  noise: slider("Columns of noise", 20, { min: 1, max: 50, step: 1 }),
  kept: slider("Features to keep", 2, { min: 1, max: 8, step: 1 }),
  k: neighbours(10),
  depth: slider("Greatest depth of the tree", 3, { min: 1, max: 10, step: 1 }),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
export type Options = LabInputs["options"];
export type Move = Options["move"];
