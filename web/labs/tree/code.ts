import cost from "cpp:learners/cart/impurity.hpp#cost";
import eachThreshold from "cpp:learners/cart/splits.hpp#each_threshold";
import { prose } from "../../text/rich.ts";
import type { Excerpt } from "../kit/definition/view.ts";

export const code: Excerpt[] = [
  { ...cost, says: prose`The impurity of a node, times its rows.` },
  {
    ...eachThreshold,
    says: prose`Every split of one feature. The rows are sorted, so moving the threshold moves one row across.`,
  },
];
