import { isFault } from "../data/error.ts";
import type { About } from "../lab/lab.ts";
import { allOf, plural } from "../text/rich.ts";
import { present } from "../view/blocks.ts";
import type { Standing } from "./assessment.ts";

export const about: About = {
  title: "Workbench",
  chapter: "Real work",
  terms:
    "homework, histogram, box plot, correlation matrix, train and test split, stepwise, best subset, AIC, BIC, ANOVA, F test, Q–Q plot, leverage, Cook’s distance, VIF, ROC, AUC, precision, recall, importance, partial dependence, prediction interval, naive Bayes, report",
  summary: "Model a whole table: explore, split, compare, inspect, predict and report.",
  tryThis: "Tick features, add models, and see which predicts best on rows that it has not seen.",
  mainControls: ["model", "look"],
};

const listed = (names: string[]): string => allOf(names.map((name) => `“${name}”`));

/** What the table of models shows, and what it may hide. */
export function verdict(target: string, standings: Standing[]): string[] {
  const best = standings.find(({ isBest }) => isBest)?.model.name;
  const rivals = standings.filter(({ gap }) => gap && !Number.isNaN(gap.value + gap.standardError));
  const close = rivals
    .filter(({ gap }) => gap && Math.abs(gap.value) <= 2 * gap.standardError)
    .map(({ model }) => model.name);
  const searched = standings.filter(({ model }) => model.searched).map(({ model }) => model.name);
  const sizes = new Set(standings.flatMap(({ figures }) => (figures && !isFault(figures) ? figures.n : [])));
  const lead =
    close.length > 0
      ? ` The difference from ${listed(close)} is within two standard errors, so it could be luck.`
      : rivals.length === standings.length - 1
        ? " Every difference is more than two standard errors."
        : "";
  return present([
    best !== undefined &&
      standings.some(({ gap }) => gap) &&
      `On held-out folds, none of these predicts “${target}” better than “${best}”.${lead}`,
    sizes.size > 1 &&
      "The models leave out different rows for their missing values. Each difference is taken on the rows that both have.",
    searched.length > 0 &&
      `${listed(searched)} came from a search on these same rows, so cross-validation may flatter ${searched.length > 1 ? "them" : "it"}. Test rows do not.`,
  ]);
}

export const noFeatures = (target: string, unused: string[]): string =>
  `No column is a feature, so there is nothing to predict “${target}” from.${unused.length > 0 ? ` In Table, you can derive features from ${listed(unused.slice(0, 3))}, such as a text’s length or whether it has a word.` : ""}`;

export const pooledArea = (target: string): string =>
  `No fold has both classes of “${target}”, so all the held-out rows are ranked together. That tends to make the area too small: holding out a row moves the fit away from its class.`;

export const noProbabilities = "A support vector machine gives no probabilities, so it has no log loss.";

export const kept = (target: string, terms: string[]): string =>
  terms.length > 0
    ? `To predict “${target}” it keeps ${plural(terms.length, "term")}: ${terms.join(", ")}.`
    : `To predict “${target}” it keeps no term.`;

export const nested = (whole: string, least: string): string =>
  `Repeated within each fold, the whole search has an error of ${whole}. Report that, and not ${least}, which is the least of many.`;
