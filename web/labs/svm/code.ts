import kernel from "cpp:learners/svm/kernel.cpp#KernelRows::with";
import move from "cpp:learners/svm/smo.cpp#move_weight";
import smo from "cpp:learners/svm/smo.cpp#smo";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  {
    ...kernel,
    says: prose`A kernel says how alike two rows are. The solver never sees the rows themselves, only this.`,
  },
  {
    ...smo,
    says: prose`The solver moves weight between two rows at a time. Rows that end with none are not support vectors.`,
  },
  { ...move, says: prose`One move. A weight is $y\alpha$, and the cost is the end of its range.` },
];
