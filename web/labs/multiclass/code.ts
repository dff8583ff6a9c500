import oneVsAll from "cpp:learners/multiclass.cpp#one_vs_all";
import oneVsOne from "cpp:learners/multiclass.cpp#one_vs_one";
import softmax from "cpp:optimize/softmax.cpp#softmax";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  { ...oneVsAll, says: prose`One-vs-all keeps every row and relabels it.` },
  { ...oneVsOne, says: prose`One-vs-one keeps only the rows of each pair.` },
  {
    ...softmax,
    says: prose`Softmax is $e^{z_k} / \sum_j e^{z_j}$. Taking the largest score off first changes nothing, and avoids overflow.`,
  },
];
