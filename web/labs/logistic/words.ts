import type { About } from "../../lab/lab.ts";
import { figure, grouped } from "../../text/numbers.ts";
import { type Prose, plural, prose } from "../../text/rich.ts";
import type { Classifier, Result } from "./compute.ts";

export const about: About = {
  title: "Logistic regression",
  chapter: "Classification",
  terms:
    "sigmoid, logit, log-odds, log loss, cross-entropy, maximum likelihood, threshold, ROC, AUC, confusion matrix, separation",
  summary: "The sigmoid, the log loss, thresholds and separation.",
  tryThis: "Drag the probe along the curve and follow it from score to probability to class.",
  mainControls: ["apart", "line"],
};

export const meaning = ({ question }: Result): Prose =>
  prose`$y = 1$ is **the event**: ${question.named[1]}${question.named[1] === question.plain ? "" : ` (${question.plain})`}. The baseline, $y = 0$, is ${question.named[0]}.`;

const cutsAt = ({ boundary, decisions }: Classifier): string =>
  `${boundary === undefined ? "never crosses" : `cuts at ${figure(boundary)}`} and makes ${plural(decisions.mistakes, "mistake")}`;

export function lineAgainstCurve({ straight, shown }: Result): Prose {
  const outside = straight.fit.cases.fitted.filter((value) => value < 0 || value > 1).length;
  const leaves = outside > 0 ? ` It gives ${plural(outside, "point")} a “probability” outside 0 to 1.` : "";
  return prose`**The straight line** ${cutsAt(straight)}.${leaves} **The sigmoid** ${cutsAt(shown)}.
    A far point on its own side drags the line, but costs the sigmoid nothing.`;
}

export function progress({ shown, exact, trajectory }: Result): Prose {
  const [own, least] = [shown.fit.metrics.logLoss, exact.metrics.logLoss];
  const target =
    exact.status === "separated" ? "There is no least loss to reach" : `The least possible is ${figure(least)}`;
  const ending =
    trajectory &&
    {
      converged: ` Descent gets there in ${plural(trajectory.run.steps, "step")}.`,
      "step-limit": ` Descent is still going downhill after ${grouped(trajectory.run.steps)} steps.`,
      bouncing: ` After ${plural(trajectory.run.steps, "step")}, descent is still jumping from one side of the minimum to the other.`,
      unstable: " With steps this large, descent jumps across the minimum and never settles.",
      diverged: " With steps this large, descent diverges.",
    }[trajectory.run.stop === "wandering" ? "unstable" : trajectory.run.stop];
  return prose`This curve’s mean loss is **J** = ${figure(own)}. ${target}.${ending ?? ""}`;
}

export const loss = prose`A point pays $-\ln$ of the probability that the curve gave to its true class: little when the curve is
  sure and right, and without limit when it is sure and wrong. With $p = \Pr(y = 1 \mid x)$:`;

export const likelihood = prose`The **likelihood** $L$ is the product of those probabilities, so $\ln L$ is minus the total loss. The
  least loss is the greatest likelihood.`;

export const roc = prose`A lower threshold catches more of the events and raises more false alarms. The **ROC curve** shows every
  threshold at once. The area under it is the chance that an event scores above a non-event.`;

export const scales = prose`Probability stays between 0 and 1. The **odds** $p/(1-p)$ go from 0 up, and their logarithm, the
  **logit**, can be any number. So it is the logit that a straight line can model.`;
