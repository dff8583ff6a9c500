import holdOut from "cpp:validate/validation.cpp#hold_out";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  { ...holdOut, says: prose`All three learners go through this function, on the same folds. Only the “spec” differs.` },
];
