import { listed } from "../../data/read/wording.ts";
import type { About } from "../../lab/lab.ts";
import { percent } from "../../text/numbers.ts";
import { prose } from "../../text/rich.ts";
import type { TextTable } from "../../view/blocks.ts";

export const about: About = {
  title: "Bayes’ rule and discriminants",
  chapter: "More learners",
  terms:
    "naive Bayes, LDA, QDA, generative, prior, posterior, likelihood, Laplace smoothing, Bayes error, discriminant analysis",
  summary: "Describe each class, then ask which of them a new row looks like.",
  tryThis: "Drag the probe, and then the prior. Watch the boundary give way.",
  mainControls: ["model", "prior"],
};

export const tryThis = {
  all: "Compare the ellipses: upright, all alike, or each its own. Drag a point far away.",
  counts: "Find a case with a count of 0. Then add 1 to each count.",
};

export const rule = prose`The **density** says how usual this place is within a class: $\Pr(x \mid y)$. We want the other way round, $\Pr(y \mid x)$, and a rare
class can have the higher density and still lose. So multiply each density by the class’s **prior**, and divide by the sum of those products.
The ellipses are one and two standard deviations from each mean.`;

export const shapes: TextTable = {
  caption: "What each model assumes",
  head: ["Model", { content: "Its ellipses", wordy: true }, { content: "Its boundary", wordy: true }],
  rows: [
    ["Naive Bayes", "Never lean: within a class, the features count as independent.", "Curved"],
    ["LDA", "May lean, and all have one shape.", "Straight"],
    ["QDA", "Each has its own shape, so it needs more rows.", "Curved"],
    ["Logistic", "None: it models the posterior, and not the classes.", "Straight"],
  ].map(([name = "", ...rest]) => ({ cells: [name, ...rest.map((content) => ({ content, wordy: true }))] })),
};

export const copied = (feature: string): string =>
  `A copy of ${feature} tells nothing new, but naive Bayes multiplies its density in again, as if it were fresh evidence.`;

export const best = (error: number): string =>
  `These points were drawn from known densities, so the best possible boundary in x1 and x2 is known. On new points it gets ${percent(error)} wrong${error > 0 ? ", because the classes overlap" : ""}. A model can beat that on a sample only by luck.`;

export const ruledOut = (target: string, classes: string[], isAll: boolean): string =>
  isAll
    ? `A count of 0 rules out every class of ${target}, so the priors are all that is left. Add 1 to each count.`
    : `A count of 0 makes the product 0 where ${target} is ${listed(classes)}, whatever the other features say. Not seen is not the same as impossible: Laplace’s cure is to add 1 to each count.`;
