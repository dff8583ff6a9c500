import logLoss from "cpp:optimize/losses.cpp#mean_log_loss";
import ridge from "cpp:optimize/losses.cpp#with_ridge";
import { prose } from "../../text/rich.ts";
import type { Excerpt } from "../kit/definition/view.ts";

export const code: Excerpt[] = [
  {
    ...logLoss,
    says: prose`The log loss and its gradient. It sees only the columns of $X$, and cannot tell a feature from its square. The engine runs a faster version, which is tested against this.`,
  },
  {
    ...ridge,
    says: prose`The ridge penalty adds $\tfrac12 \lambda\theta_j^2$ for each coefficient but the intercept.`,
  },
];
