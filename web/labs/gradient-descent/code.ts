import descend from "cpp:optimize/descent.cpp#descend";
import squaredError from "cpp:optimize/losses.cpp#half_mean_squared_error";
import { prose } from "../../text/rich.ts";
import type { Excerpt } from "../kit/definition/view.ts";

export const code: Excerpt[] = [
  {
    ...descend,
    says: prose`The step is the line that stands alone. The rest keeps the path and decides when to stop.`,
  },
  { ...squaredError, says: prose`The loss $\text{RSS}/2n$ and its gradient $X^{\top}(X\Theta - y)/n$.` },
];
