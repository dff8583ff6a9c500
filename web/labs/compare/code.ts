import holdOut from "cpp:evaluate/validation.cpp#hold_out";
import { prose } from "../kit/rich.ts";
import type { Excerpt } from "../kit/view.ts";

export const code: Excerpt[] = [
  { ...holdOut, says: prose`All three learners go through this function, on the same folds. Only the “spec” differs.` },
];
