import answers from "cpp:learners/discriminant/gaussians.cpp#Gaussians::answers";
import naive from "cpp:learners/naive-bayes/naive_bayes.cpp#NaiveBayes::predict";
import type { Excerpt } from "../../lab/view.ts";
import { prose } from "../../text/rich.ts";

export const code: Excerpt[] = [
  {
    ...answers,
    says: prose`LDA and QDA: Bayes’ rule in logarithms, so that tiny densities do not vanish. They differ only in the covariance.`,
  },
  { ...naive, says: prose`Naive Bayes adds a logarithm for each feature, as if the others were not there.` },
];
