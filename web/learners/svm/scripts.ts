import { asCode } from "../../code/values.ts";
import type { Scripts } from "../learner.ts";
import python from "./svm.py";
import r from "./svm.R";

export const scripts: Scripts<"svm"> = {
  templates: [{ r, python }],
  values: ({ options: { gamma, epsilon = 0.1 }, classifies }) => ({
    name: asCode("machine"),
    gamma: gamma ?? { r: "1 / ncol(X)", python: "None" },
    // A last argument, which only a regression has.
    epsilon: classifies ? asCode("") : { r: `, epsilon = ${epsilon}`, python: `, epsilon=${epsilon}` },
  }),
};
