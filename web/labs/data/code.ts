import moments from "cpp:numeric/moments.cpp#moments_of";
import quantile from "cpp:numeric/moments.cpp#quantile";
import standardDeviation from "cpp:numeric/moments.cpp#standard_deviation";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  { ...quantile, says: prose`The median and the quartiles of a sorted column.` },
  { ...moments, says: prose`The mean, and the root mean square of the distances from it.` },
  { ...standardDeviation, says: prose`The standard deviation, which divides by $n - 1$ as R does.` },
];
