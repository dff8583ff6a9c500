import { asCode } from "../../code/values.ts";
import type { Scripts } from "../learner.ts";
import python from "./forest.py";
import r from "./forest.R";

export const scripts: Scripts<"forest"> = {
  templates: [{ r, python }],
  values: ({ options, report }) => ({
    name: asCode("forest"),
    tried: report.tried,
    depth: Math.min(options.maxDepth, 1000),
    seed: options.seed % 2 ** 32,
  }),
};
