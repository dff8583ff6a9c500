import type { About } from "../../lab/lab.ts";
import { grouped, percent } from "../../text/numbers.ts";
import { plural, prose } from "../../text/rich.ts";

export const about: About = {
  title: "Random forests",
  chapter: "More learners",
  terms: "bagging, bootstrap aggregating, ensemble, out-of-bag, OOB, variable importance, mtry, random forest",
  summary: "Grow many trees on resampled rows, and let them vote.",
  tryThis: "Go back to one tree and press Play. Each tree is jagged, and their average is not.",
  mainControls: ["trees", "picked"],
};

export const tryMany = "Change how many features a split may choose from. Then add a feature that is only noise.";

export const sample = (tree: number, left: number, rows: number): string =>
  `Tree ${tree} left out ${grouped(left)} of the ${grouped(rows)} rows, or ${percent(left / rows, 0)}. A point’s area is the number of times that it was drawn.`;

export const alike = (target: string): string =>
  `Every tree has the same rows and the same features, so all are the same tree, and their vote on ${target} is no better than one.`;

export const noBag = "Without resampling no row is left out, so there is no out-of-bag error.";

export const method = prose`**Resample:** draw as many rows as there are, putting each back. **Grow** a deep tree on them, which follows their noise. **Vote:** each tree has followed
different noise, so the average keeps what they share. More trees only make that average steadier, and do not overfit.`;

export const outOfBag = prose`Each tree misses about a third of the rows. So every row can be predicted by just the trees that never saw it, which is a test on new rows at no
extra cost: the **out-of-bag** error.`;

export const choosing = prose`**Bagging** lets every split choose among all the features, so the trees all start with the strongest and come out alike. A **random forest** offers each
split only a few. Each tree is worse, but they differ more, and their average is often better.`;

export const importance = (target: string): string =>
  `Importance says what the trees used to predict ${target}, and not what causes it. A symptom is as useful as a cause, two features that are alike share the credit, and even noise gets some, since deep trees split on it.`;

export const used = (target: string, features: number, rows: number): string =>
  `It predicts ${target} from ${plural(features, "feature")}, on ${plural(rows, "complete row")}.`;
