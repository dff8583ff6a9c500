import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import type { Fit } from "../../engine/core.ts";
import { choice, slider } from "../../scene/options.ts";
import { present } from "../../view/blocks.ts";
import { smallestLeaf } from "../ensembles.ts";
import type { Setting } from "../learner.ts";

const mostTried = 14;

/** A price for each size that pruning can give, or for sizes that grow by a steady factor. Each is amid its range. */
function prices({ tree }: Fit): number[] {
  const alphas = tree?.pruning.alpha.toReversed() ?? [];
  const places = range(mostTried).map((i) => Math.max(i, Math.round(alphas.length ** (i / (mostTried - 1))) - 1));
  const amid = (i: number): number => (i === 0 ? 2 * at(alphas, 0) : Math.sqrt(at(alphas, i) * at(alphas, i - 1)));
  return [...new Set(places.filter((i) => i < alphas.length).map((i) => Number(amid(i).toPrecision(3))))];
}

export const settings = (classes: number): Setting<"tree">[] =>
  present<Setting<"tree">>([
    {
      name: "maxDepth",
      argument: "depth",
      option: slider("Greatest depth", 4, { min: 1, max: 30, step: 1 }),
      sweep: () => [1, 2, 3, 4, 5, 6, 8, 10, 15],
    },
    smallestLeaf(5),
    {
      name: "alpha",
      argument: "alpha",
      option: { ...slider("Price of a leaf α", 0, { min: 0, max: 1e300 }), control: { kind: "number", min: 0 } },
      sweep: prices,
      against: { title: "leaves", of: ({ metrics }) => metrics.leaves ?? 1 },
      curve: "Pruning",
    },
    classes > 0 && {
      name: "criterion",
      option: choice(
        "Impurity",
        { gini: "Gini", entropy: "Entropy", misclassification: "Misclassification" },
        { menu: true },
      ),
    },
  ]);
