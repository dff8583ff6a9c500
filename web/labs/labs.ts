import { ChalklineError } from "../data/error.ts";
import type { Lab } from "../lab/lab.ts";
import { noLab } from "../lab/no-lab.ts";
import { workbench } from "../workbench/index.ts";
import { bayes } from "./bayes/lab.ts";
import { boosting } from "./boosting/lab.ts";
import { boundaries } from "./boundaries/lab.ts";
import { clustering } from "./clustering/lab.ts";
import { compare } from "./compare/lab.ts";
import { meetTheData } from "./data/lab.ts";
import { features } from "./features/lab.ts";
import { forest } from "./forest/lab.ts";
import { gradientDescent } from "./gradient-descent/lab.ts";
import { hyperplane } from "./hyperplane/lab.ts";
import { knn } from "./knn/lab.ts";
import { leastSquares } from "./least-squares/lab.ts";
import { logistic } from "./logistic/lab.ts";
import { multiclass } from "./multiclass/lab.ts";
import { multipleRegression } from "./multiple-regression/lab.ts";
import { network } from "./network/lab.ts";
import { oddsRatio } from "./odds-ratio/lab.ts";
import { pca } from "./pca/lab.ts";
import { polynomial } from "./polynomial/lab.ts";
import { regularization } from "./regularization/lab.ts";
import { svm } from "./svm/lab.ts";
import { tree } from "./tree/lab.ts";
import { validation } from "./validation/lab.ts";

/** In teaching order. */
export const labs: Lab[] = [
  meetTheData,
  leastSquares,
  multipleRegression,
  polynomial,
  gradientDescent,
  hyperplane,
  logistic,
  oddsRatio,
  boundaries,
  multiclass,
  knn,
  tree,
  compare,
  validation,
  features,
  workbench,
  regularization,
  bayes,
  svm,
  forest,
  boosting,
  network,
  clustering,
  pca,
];

/** The one shown when none is named. */
export const openingLab = leastSquares;

export function findLab(id: string): Lab {
  const lab = [...labs, noLab].find((each) => each.id === id);
  if (lab) return lab;
  throw new ChalklineError(
    "scene",
    `There is no lab called “${id}”. The labs are ${labs.map((each) => each.id).join(", ")}.`,
  );
}
