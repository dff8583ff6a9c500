import type { Snippet } from "../../code/script.ts";
import python from "./clustering.py";
import r from "./clustering.R";
import type { Result } from "./compute.ts";
import { type LabContext, mostClusters } from "./options.ts";

export const scriptsOf = (
  { options: { standardize, linkage } }: LabContext,
  { table, steps, tree, k, rows }: Result,
): Snippet => ({
  templates: [{ r, python }],
  part: steps ? "from start" : tree ? "hierarchy" : "each k",
  values: {
    names: table.columns.map(({ name }) => name),
    standardize,
    linkage,
    k,
    most: Math.max(2, Math.min(mostClusters, rows.length - 1)),
    start: steps?.centres[0]?.flatMap((column) => [...column]),
    rounds: steps && Math.ceil(steps.within.length / 2),
  },
});
