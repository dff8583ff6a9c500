import { slider } from "../../scene/options.ts";
import { smallestLeaf } from "../ensembles.ts";
import { type Learner, seedSetting } from "../learner.ts";
import { scripts } from "./scripts.ts";
import { arithmetic, summary } from "./summary.ts";

export const forest: Learner<"forest"> = {
  title: "Random forest",
  shortTitle: "Forest",
  predicts: "either",
  hasDummies: false,
  isSmooth: () => false,
  settings: () => [
    {
      name: "trees",
      argument: "trees",
      option: slider("Trees", 100, { min: 1, max: 1000, step: 1 }),
      sweep: () => [1, 3, 10, 30, 100, 300],
    },
    {
      name: "features",
      argument: "tried",
      isAutomaticAt0: true,
      option: slider("Features to try (0: as usual)", 0, { min: 0, max: 100, step: 1 }),
      sweep({ forest }) {
        const all = Math.min(100, forest?.features.length || 1);
        return [...[1, 2, 3, 5, 9, 15, 30].filter((count) => count < all), all];
      },
    },
    smallestLeaf(1),
    {
      name: "maxDepth",
      argument: "depth",
      option: slider("Greatest depth", 30, { min: 1, max: 30, step: 1 }),
      sweep: () => [1, 2, 4, 6, 10, 15, 30],
    },
    seedSetting,
  ],
  objection: ({ bootstrap = true }) =>
    !bootstrap && "The workbench’s forests always resample. Switch that on, and open the model again.",
  summary,
  arithmetic,
  scripts,
};
