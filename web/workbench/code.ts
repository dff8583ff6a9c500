import difference from "cpp:validate/measures.cpp#paired_difference";
import holdOut from "cpp:validate/validation.cpp#hold_out";
import type { Excerpt } from "../lab/view.ts";
import { prose } from "../text/rich.ts";

export const code: Excerpt[] = [
  { ...holdOut, says: prose`One fold’s turn. The fit is given only the other rows.` },
  { ...difference, says: prose`Two models are compared fold by fold, so that a hard fold counts against neither.` },
];
