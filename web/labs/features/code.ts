import information from "cpp:stats/association.cpp#mutual_information";
import holdOut from "cpp:validate/validation.cpp#hold_out";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  {
    ...holdOut,
    says: prose`Each error comes from fits that were given only the other folds, and learned any scaling from those.`,
  },
  {
    ...information,
    says: prose`Mutual information is 0 when each pair of values is just as common as chance would make it.`,
  },
];
