import cost from "cpp:learners/cart/impurity.hpp#cost";
import eachThreshold from "cpp:learners/cart/splits.hpp#each_threshold";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  { ...cost, says: prose`The impurity of a node, times its rows.` },
  {
    ...eachThreshold,
    says: prose`Every split of one feature. The rows are sorted, so moving the threshold moves one row across.`,
  },
];
