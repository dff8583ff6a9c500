import type { About } from "../../lab/lab.ts";
import { plural, prose } from "../../text/rich.ts";

export const about: About = {
  title: "Boosting",
  chapter: "More learners",
  terms:
    "gradient boosting, AdaBoost, XGBoost, GBM, stump, weak learner, learning rate, shrinkage, ensemble, early stopping",
  summary: "Add small trees one after another, each putting right what is still wrong.",
  tryThis: "Press Play, and watch each small tree take a bite out of the residuals.",
  mainControls: ["rounds", "rate"],
};

export const tryAdaboost =
  "Step one round at a time. The points that a tree gets wrong grow, so the next must attend to them.";

export const stopped = (target: string, rounds: number, isPerfect: boolean): string =>
  `AdaBoost stopped after ${plural(rounds, "round")}: ${isPerfect ? `the last tree predicts ${target} without a mistake` : `the next tree does no better than chance on ${target}`}.`;

export const notBagging = prose`A forest grows deep trees side by side, each on its own, and averages them. Boosting grows **small** trees **one after another**, and each depends on all
before it. By itself, a late tree is no model of the target at all: it only models what was left.`;

export const rate = prose`Only a share of each tree is added: the **rate**. A lower rate needs more rounds, and often ends a little better. The training loss never rises, but in time the
trees fit noise, and the held-out error can turn up. The star marks its least, by 5-fold cross-validation.`;

export const weights = prose`A tree’s **weighted error** $\varepsilon$ is the weight of the points that it gets wrong. That sets its **say** $\alpha$ in the vote. Then its mistakes are
scaled up until they have half of all the weight, so the same tree would be of no use again.`;
