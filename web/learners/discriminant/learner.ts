import type { Learner } from "../learner.ts";
import { scripts } from "./scripts.ts";
import { arithmetic, summary } from "./summary.ts";

const shared: Omit<Learner<"lda" | "qda">, "title" | "settings"> & { settings(): never[] } = {
  predicts: "classes",
  hasDummies: true,
  isSmooth: () => true,
  settings: () => [],
  summary,
  arithmetic,
  scripts,
};

export const lda: Learner<"lda"> = { title: "Linear discriminant (LDA)", shortTitle: "LDA", ...shared };

export const qda: Learner<"qda"> = { title: "Quadratic discriminant (QDA)", shortTitle: "QDA", ...shared };
