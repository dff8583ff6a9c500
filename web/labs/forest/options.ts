import type { Context, Inputs } from "../../lab/lab.ts";
import { smallestLeaf } from "../../learners/ensembles.ts";
import { automatic, choice, seed, slider, toggle } from "../../scene/options.ts";
import { taskOptions } from "../kit/controls/tasks.ts";

export const mostTrees = 100;

export const options = {
  view: choice("Show", { vote: "Trees vote", many: "Many features" }, { skipsUndo: true, onlyShows: true }),
  ...taskOptions,
  trees: slider("Trees", 24, { min: 1, max: mostTrees, step: 1 }, { skipsUndo: true }),
  /** 0 for the whole forest. */
  picked: slider("Pick a tree", 0, { min: 0, max: mostTrees, step: 1 }, { skipsUndo: true }),
  bootstrap: toggle("Resample the rows", true),
  random: toggle("One random feature at each split", true),
  minLeaf: smallestLeaf(1).option,
  draws: seed("Seed of the forest"),
  tried: automatic(slider("Features at each split", 1, { min: 1, max: 100, step: 1 })),
  noise: toggle("Add a noise feature", false),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
