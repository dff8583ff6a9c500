import holdOut from "cpp:validate/validation.cpp#hold_out";
import { prose } from "../../text/rich.ts";
import type { Excerpt } from "../kit/definition/view.ts";

export const code: Excerpt[] = [
  { ...holdOut, says: prose`All three learners go through this function, on the same folds. Only the “spec” differs.` },
];
