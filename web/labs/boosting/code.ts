import adaboost from "cpp:learners/boosting/adaboost.cpp#AdaBoost::next";
import gradient from "cpp:learners/boosting/gradient_boosting.cpp#GradientBoosting::next";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  { ...gradient, says: prose`Each round grows a tree on the residuals, and adds a share of it to the scores.` },
  { ...adaboost, says: prose`AdaBoost keeps the targets and changes the weights.` },
];
