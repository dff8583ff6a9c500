import { asCode } from "../../code/values.ts";
import type { Scripts } from "../learner.ts";
import python from "./knn.py";
import r from "./knn.R";

export const scripts: Scripts<"knn"> = {
  templates: [{ r, python }],
  values: () => ({ name: asCode("neighbours") }),
  design: (_, { columns }) => ({ columns: columns.filter(({ name }) => name !== "(Intercept)") }),
};
