import type { Scripts } from "../learner.ts";
import python from "./naive-bayes.py";
import r from "./naive-bayes.R";

export const scripts: Scripts<"naive-bayes"> = {
  templates: [{ r, python }],
  values: ({ state }) => ({
    categories: state.likelihoods.flatMap(({ feature, levels }) => (levels.length > 0 ? feature : [])),
  }),
};
