import { at } from "../../core/lists.ts";
import type { OddsEffect } from "../../engine/core.ts";
import type { About } from "../../lab/lab.ts";
import { digitsApart, figure, figuresApart, percent, short } from "../../text/numbers.ts";
import { type Prose, prose, strong } from "../../text/rich.ts";
import type { AdjustedResult, NumericResult, TableResult } from "./compute.ts";

export const about: About = {
  title: "Odds ratios",
  chapter: "Classification",
  terms: "odds, risk ratio, relative risk, 2 × 2 table, contingency table, confounding, Simpson’s paradox, adjusting",
  summary: "Odds ratios from a 2 × 2 table, and from a logistic fit.",
  tryThis: "Change a count or drag the mosaic, and watch the odds ratio and θ₁ move together.",
  mainControls: ["view"],
};

export const tryAdjusted = "Compare the groups within each part, and then with all the parts pooled.";

export const tryNumeric = "Drag the stairs along the curve: each one multiplies the odds by the same factor.";

/** Only a ratio of 1 is written as 1.00. */
export const ratio = (value: number | undefined): string => figuresApart([value, 1], 2, 2)[0] as string;

type Interval = { lower: number; upper: number };

export const range = ({ lower, upper }: Interval): string =>
  figuresApart([lower, upper, 1], 2, 2).slice(0, 2).join(" to ");

function change(by: number): string {
  if (Math.abs(by) < 1e-9) return "the same odds";
  if (by >= 900) return `${figure(1 + by / 100, 3)} times the odds`;
  const size = Math.abs(by) < 1 ? `${short(Math.abs(by), 2)} %` : percent(Math.abs(by) / 100, 0);
  return `${size} ${by > 0 ? "higher" : "lower"} odds`;
}

export function headline({ odds, groups, outcomes }: TableResult, interval: Interval): Prose {
  const doubt =
    interval.lower <= 1 && interval.upper >= 1
      ? "includes 1, so the data would also fit no difference"
      : "leaves out 1";
  return prose`For the event “${at(outcomes, 1)}”, the group “${at(groups, 1)}” has ${strong(change(odds.percentChange ?? 0))} compared with the baseline, “${at(groups, 0)}”.
    The 95 % interval, ${range(interval)}, ${doubt}.`;
}

export const nobodyIn = (groups: string[]): string =>
  `Nobody is in ${groups.map((name) => `“${name}”`).join(" or ")}, and a group needs someone in it to have odds. Type a count above 0.`;

export function emptyCell({ odds, fit }: TableResult, corrected: boolean): Prose {
  const logistic = fit
    ? "The logistic fit is separated: it has no finite estimate."
    : "Only one outcome occurs, so there is no logistic fit.";
  if (corrected)
    return prose`**Corrected:** 0.5 has been added to every cell, so these odds are not the data’s own. ${logistic}`;
  const result = odds.oddsRatio === undefined ? "has no value" : `is ${figure(odds.oddsRatio)}`;
  return prose`**A cell is empty**, so the odds ratio ${result} and has no interval. ${logistic}`;
}

export const unrounded = "Both are worked out from unrounded numbers.";

export const interval = prose`The logarithm of an odds ratio is close to normal, so the interval is made on that scale and carried
  back. It is the same as the logistic fit’s interval for $e^{\theta_1}$.`;

export const risk = prose`A **risk** is events over everyone; **odds** are events over non-events. The two ratios are close only when the
  event is rare. Otherwise the odds ratio lies farther from 1, and reading it as “times as likely” overstates the effect.`;

export const sameRows = ({ fit, groups }: TableResult): Prose =>
  prose`Write the table out as ${fit?.n ?? 0} rows, with $x = 1$ for “${at(groups, 1)}” and 0 for “${at(groups, 0)}”, and fit a logistic model.
    $\theta_0$ is the baseline’s **log**-odds, not its odds, and $\theta_1$ is what the other group adds to them.`;

export function adjustment({ effects, fits, groups, outcomes }: AdjustedResult, stratum: string): Prose {
  const [crude, adjusted] = effects.map(({ ratio }) => ratio) as [number, number];
  if (fits[0].status === "separated")
    return `One of the groups has only one outcome, so the odds ratio for “${outcomes[1]}” has no finite estimate.`;
  const pooled = prose`Taken together, the odds of “${at(outcomes, 1)}” are ${strong(ratio(crude))} times as high for “${at(groups, 1)}” as for “${at(groups, 0)}”.`;
  if (fits[1].status === "separated" || Number.isNaN(adjusted)) return pooled;
  const reversed = (crude - 1) * (adjusted - 1) < -1e-9 ? " The direction reverses: this is Simpson’s paradox." : "";
  return prose`${pooled} Within the same ${stratum} the ratio is ${strong(ratio(adjusted))}.${reversed}`;
}

export const confounding = (stratum: string): Prose =>
  prose`The **crude** ratio pools everyone. If the groups are spread differently over ${stratum}, and ${stratum} itself changes the odds,
    the pooled ratio mixes the two. Adding ${stratum} to the model gives each of its values its own baseline, so the **adjusted** ratio
    compares like with like. It assumes one ratio for all of them; the plot shows how far that holds.`;

/** Those that tell a ratio from 1 and from the ends of its interval. */
export const digitsOf = ({ ratio, interval }: OddsEffect): number =>
  digitsApart([ratio, interval?.lower, interval?.upper, 1], 3);

export const rise = ({ units, effect, outcomes }: NumericResult, feature: string): Prose =>
  prose`Wherever it starts, a rise of ${units} in ${feature} adds ${figure(effect.logOdds, 3)} to the log-odds of “${at(outcomes, 1)}” and multiplies
    the odds by ${strong(figure(effect.ratio, digitsOf(effect)))}: ${change(effect.percentChange)}.`;

export const probabilitySteps = prose`Equal rises add the same to the log-odds and multiply the odds by the same factor. What they do
  to the **probability** depends on where they start, so no one number can describe that.`;

export const tryModel = "Switch features on and off, and read each one’s odds ratio with the others held fixed.";

export const readingRatios = (outcomes: string[], baselines: string[]): string =>
  `The event is “${outcomes[1]}”, against “${outcomes[0]}”. A number’s ratio is for one more unit of it.${baselines.length > 0 ? ` A category’s is against its baseline, where ${baselines.join(" and ")}.` : ""}`;
