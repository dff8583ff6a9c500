import logLosses from "cpp:optimize/losses.cpp#log_losses";
import sigmoid from "cpp:optimize/losses.cpp#sigmoid";
import newton from "cpp:optimize/newton.cpp#newton";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  { ...sigmoid, says: prose`From a score to a probability.` },
  {
    ...logLosses,
    says: prose`Each row’s $-[y \ln p + (1 - y)\ln(1 - p)]$, rearranged to stay exact where $p$ rounds to 0 or 1.`,
  },
  {
    ...newton,
    says: prose`The exact fit is by Newton’s method: the gradient divided by the curvature gives the step, which is halved until the loss does not rise.`,
  },
];
