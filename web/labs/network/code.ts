import backward from "cpp:learners/network/backpropagation.cpp#backward";
import forward from "cpp:learners/network/backpropagation.cpp#forward";
import step from "cpp:optimize/steps.cpp#take_step";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  { ...forward, says: prose`Forward: each layer is $a = g(Wa + b)$, for a whole batch of rows at once.` },
  { ...backward, says: prose`Backpropagation: the errors $\delta$ come back through the same weights.` },
  { ...step, says: prose`The step that follows each batch. The linear models take the very same ones.` },
];
