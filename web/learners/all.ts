import type { Model } from "../engine/core.ts";
import { boosting } from "./boosting/learner.ts";
import { lda, qda } from "./discriminant/learner.ts";
import { forest } from "./forest/learner.ts";
import { knn } from "./knn/learner.ts";
import type { Learner } from "./learner.ts";
import { linear } from "./linear/learner.ts";
import { logistic } from "./logistic/learner.ts";
import { naiveBayes } from "./naive-bayes/learner.ts";
import { network } from "./network/learner.ts";
import { svm } from "./svm/learner.ts";
import { tree } from "./tree/learner.ts";

/** A learner that is in the C++ list and not here is a type error. */
export const learners: { [M in Model]: Learner<M> } = {
  linear,
  logistic,
  knn,
  tree,
  "naive-bayes": naiveBayes,
  lda,
  qda,
  svm,
  forest,
  boosting,
  network,
};

export const shortTitleOf = (model: Model): string => learners[model].shortTitle ?? learners[model].title;

/** For code that has a learner's fit, and need not know which learner. */
export const learnerOf = ({ model }: { model: Model }): Learner<Model> => learners[model] as Learner<Model>;
