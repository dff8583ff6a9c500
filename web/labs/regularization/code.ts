import descent from "cpp:optimize/lasso.cpp#coordinate_descent";
import softThreshold from "cpp:optimize/lasso.cpp#soft_threshold";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  { ...softThreshold, says: prose`The lasso’s answer for one coefficient. This is where its exact zeros come from.` },
  { ...descent, says: prose`For many, each takes that answer in turn, with the others held still, until none moves.` },
];
