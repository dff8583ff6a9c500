import logLoss from "cpp:optimize/losses.cpp#log_losses";
import ridge from "cpp:optimize/losses.cpp#with_ridge";
import newton from "cpp:optimize/newton.cpp#newton";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  {
    ...logLoss,
    says: prose`Each row’s log loss, from its score $z = \Theta^{\top}x$. It cannot tell whether a column of $X$ is a feature or its square.`,
  },
  { ...newton, says: prose`Newton’s method finds the least loss, with or without a penalty.` },
  {
    ...ridge,
    says: prose`The ridge penalty adds $\tfrac12 \lambda\theta_j^2$ for each coefficient but the intercept.`,
  },
];
