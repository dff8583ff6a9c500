import cost from "cpp:models/tree/impurity.hpp#cost";
import eachThreshold from "cpp:models/tree/splits.hpp#each_threshold";
import { prose } from "../kit/rich.ts";
import type { Excerpt } from "../kit/view.ts";

export const code: Excerpt[] = [
  { ...cost, says: prose`The impurity of a node, times its rows.` },
  {
    ...eachThreshold,
    says: prose`Every split of one feature. The rows are sorted, so moving the threshold moves one row across.`,
  },
];
