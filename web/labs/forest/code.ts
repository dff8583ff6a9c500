import grow from "cpp:learners/cart/growing.cpp#grow";
import predict from "cpp:learners/forest/forest.cpp#Forest::predict";
import resample from "cpp:learners/forest/forest.cpp#resample";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  { ...resample, says: prose`Each tree’s sample, as the number of times that each row was drawn.` },
  { ...grow, says: prose`The same grower makes a lone tree, a forest’s trees and boosting’s.` },
  { ...predict, says: prose`Every tree answers, and the answers are averaged.` },
];
