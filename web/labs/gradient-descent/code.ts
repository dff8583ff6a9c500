import descend from "cpp:optimize/descent.cpp#descend";
import squaredError from "cpp:optimize/losses.cpp#half_mean_squared_error";
import step from "cpp:optimize/steps.cpp#take_step";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  {
    ...descend,
    says: prose`The step is the line that stands alone. The rest deals out the rows, keeps the path and decides when to stop.`,
  },
  { ...step, says: prose`The three kinds of step. The plain one is $\Theta \leftarrow \Theta - \alpha \nabla J$.` },
  { ...squaredError, says: prose`The loss $\text{RSS}/2n$ and its gradient $X^{\top}(X\Theta - y)/n$.` },
];
