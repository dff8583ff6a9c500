import { listed } from "../../data/read/wording.ts";
import type { About } from "../../lab/lab.ts";
import { short } from "../../text/numbers.ts";
import { prose } from "../../text/rich.ts";

export const about: About = {
  title: "Ridge and the lasso",
  chapter: "More learners",
  terms:
    "regularization, regularisation, ridge regression, lasso regression, shrinkage, elastic net, penalty, L1, L2, sparsity, soft thresholding, glmnet",
  summary: "Charge for large coefficients, and watch them shrink or drop out.",
  tryThis: "Drag λ to the right, and watch the features leave one by one. Then try ridge.",
  mainControls: ["penalty", "lambda"],
};

export const tryThis = {
  contours: "Raise λ until the fit reaches a corner. Then switch to ridge, which has none.",
  hand: "Drag z towards 0. The lasso gives up on it, and ridge never does.",
};

export const dropped = (target: string, features: string[]): string =>
  `At this λ the model predicts ${target} without ${features.length > 6 ? `${features.length} of the features` : listed(features)}. That does not show that a dropped feature has no effect: another may be standing in for it.`;

export const units = (feature: string, unit: number, standardised: boolean): string =>
  standardised
    ? `Multiplying ${feature} by ${short(unit)} changes no prediction, because standardising divides it out again. Switch that off to see the effect.`
    : `In its new units ${feature} needs a ${unit > 1 ? "smaller coefficient, which the penalty charges less for" : "larger coefficient, which the penalty charges more for"}.`;

export const choosing = prose`The band is one standard error to each side. The **star** has the least error. The **dot** is the largest $\lambda$ whose error is
within one standard error of that, under the dashed line: a simpler model that the data can hardly tell from the best.`;

export const corners = prose`Every point of the shaded shape has a penalty no larger than the fit’s. The fit is where the rings of equal RSS first touch it. A
diamond is often touched at a **corner**, where a coefficient is exactly 0. A circle has no corners.`;

export const copies = (feature: string): string =>
  `Each copy is ${feature} plus a little noise. The lasso pays the same however it divides the weight between the two, so the noise decides. A ridge pays least for an even division.`;

export const otherTarget = (asked: string, target: string): string =>
  `This lab predicts a number from other numbers, and ${asked} holds classes. So it predicts ${target} instead. The workbench has a lasso for classes.`;

export function onlyNumbers(categories: string[]): string {
  const named = categories.slice(0, 6).map((name) => `“${name}”`);
  const listed = new Intl.ListFormat("en-GB").format(
    categories.length > 6 ? [...named, `${categories.length - 6} more`] : named,
  );
  return `This lab uses only columns of numbers, so it leaves out ${listed}. The workbench can penalise categories too.`;
}
