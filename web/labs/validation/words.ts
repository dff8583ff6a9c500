import type { About } from "../../lab/lab.ts";
import { figuresApart, grouped } from "../../text/numbers.ts";
import { type Prose, prose } from "../../text/rich.ts";
import type { Notice } from "../../view/blocks.ts";
import type { Problem } from "./curves.ts";
import { type Deals, deals } from "./holdout.ts";

export const about: About = {
  title: "Validation",
  chapter: "Real work",
  terms:
    "cross-validation, k-fold, leave-one-out, LOOCV, test set, holdout, bootstrap, bias, variance, learning curve, class imbalance",
  summary: "Test sets, cross-validation, the bootstrap, bias and variance, and three traps.",
  tryThis: "Press Deal again a few times, and watch the test error jump.",
  mainControls: ["degree", "deal", "features", "tries", "rarity"],
};

export const tryFolds = "Press Play to give each fold its turn. Then deal again.";
export const tryBootstrap = "Press Play to draw one resample at a time, and watch the interval settle.";
export const tryLearning = "Raise the degree, and watch the fits to other samples drift apart.";
export const tryRare = "Make the events rarer. The share right goes up; does the model get better?";
export const tryNoise = "Give it more noise to choose from, and see which score believes it.";
export const tryTries = "Try more models. None of them knows anything.";

export function spreads(target: string, folds: number, found: Deals): Notice | undefined {
  const spread = [found.split.scatter.sd, found.folds.scatter.sd];
  // With a fold for each row, only rounding is left to vary.
  if (!spread.every((sd) => sd > 1e-9 * found.folds.scatter.mean)) return undefined;
  const [bySplit = "", byFolds = ""] = figuresApart(spread, 2);
  return {
    tone: "info",
    text: `Over ${deals} deals, the estimated MSE for ${target} has a standard deviation of ${bySplit} with one split, and ${byFolds} with ${folds} folds.`,
  };
}

export const whyHoldOut = prose`A curve is chosen to lie close to its training rows, so its error on them is too hopeful. Rows that it has never seen show how it will do on new ones.`;

export const threeWays = prose`**One split** tests on a share of the rows, and depends much on which they are. **Cross-validation** deals the rows into folds and tests on each in turn, so every row is used once. **Leave one out** has a fold for each row, so there is no luck of the deal at all. All three still depend on the luck of the sample.`;

export const trueError =
  "With generated data the true error is drawn too. It is that of the curve through all the rows, on 20,000 new ones.";

export const bootstrap = ({ x, y }: Problem): Prose =>
  prose`Another sample would give another slope of ${y} on ${x}. We have only this one, so we draw as many rows from it again, **with replacement**, and fit the line to those. The middle 95 % of the slopes make the interval. The formula’s interval assumes a straight line with even scatter about it; the bootstrap’s does not.`;

export const biasAndVariance = prose`**Bias** is how far the mean of the fits is from the truth: a low degree cannot bend enough. **Variance** is how far the fits are from their own mean: a high degree follows each sample’s noise. Both are averaged over the middle nine tenths of the data.`;

export const learningCurve = prose`The curve is fitted to more and more of the rows. While the held-out error is still far above the training error, more rows will help. Once they meet, only a better model can. Each point is the median over several shuffles.`;

export const tooFewToLearn =
  "A learning curve needs more rows than this degree has coefficients. Lower the degree, or add rows.";

export const biasUnknown = (target: string): string =>
  `The true curve of ${target} is not known here, so neither is the bias.`;

export const rare = prose`When few rows are events, always saying no is nearly always right, and finds none of them. So a share right means little by itself. Ask how much better it is than that, and how many of the events the model finds. These figures are for the training rows.`;

export const noiseIs = (rows: number, features: number): string =>
  `Each table has ${rows} rows of two classes, and ${grouped(features)} features that are random numbers. The ten that differ most between the classes are kept, and a row gets the class whose mean it is nearer to.`;

export const noise = prose`Among many random features, some go with the class by chance. If they are chosen on all the rows, the held-out rows have helped to choose them, and are no longer a test. Whatever is learned from the data must be learned again within each fold.`;

export const triesAre = (rows: number): string =>
  `Each model tosses a coin for each of the same ${rows} test rows. The best is then tried on 1,000 new rows.`;

export const tries = prose`The best of many scores is partly the luckiest, and luck does not come again. Choose among models by cross-validation, and keep the test rows for one look at the end.`;
