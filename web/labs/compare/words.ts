import type { Spec } from "../../engine/core.ts";
import type { About } from "../../lab/lab.ts";
import { shortTitleOf } from "../../learners/all.ts";
import { short } from "../../text/numbers.ts";
import { prose } from "../../text/rich.ts";
import type { TextTable } from "../../view/blocks.ts";

export const about: About = {
  title: "Comparing learners",
  chapter: "Classification",
  terms: "inductive bias, invariance, rotation, rescaling, model choice",
  summary: "Any three learners on the same points, and what each of them cares about.",
  tryThis: "Rescale, rotate or add a feature, and see which of the three learners cares.",
  mainControls: ["rescale", "angle"],
};

export const learnerNames = (specs: Spec[]): string[] => specs.map(({ model }) => shortTitleOf(model));

export const others = prose`A **forest** and **boosting** are made of trees, so they care about what a tree does. **LDA** and **QDA** mind neither
units nor turning. **Naive Bayes** minds turning, which changes how the features are correlated. The **SVM** standardises, and then goes by distance, so noise blurs it.`;

export const slice = (at: number): string =>
  `With the noise feature there is one more axis than the page has. Each map is the slice where noise = ${short(at)}; the points come from every slice.`;

export const turnedSeparation = (target: string): string =>
  `Some classes of ${target} are separated, so many lines fit equally well and which of them is chosen can depend on the features’ directions. So turning them can change the logistic errors a little.`;

export const sameAxes = prose`The maps always use the original axes, so a change of features shows as a change in what the learner does with the **same points**.`;

export const cares: TextTable = {
  caption: "What each learner cares about",
  head: ["Change", ...["Linear or logistic", "Neighbours", "Tree"].map((content) => ({ content, wordy: true }))],
  rows: [
    [
      "Rescale",
      "No: its coefficient makes up for it.",
      "Yes, unless standardised: the large feature rules the distance.",
      "No: only the order of values counts.",
    ],
    [
      "Rotate",
      "No: a turned line is still a line. But where classes are separated, many lines fit equally well, and another may be chosen.",
      "No, if not standardised: distances stay the same.",
      "Yes: its splits follow the axes.",
    ],
    [
      "Logarithm",
      "Yes: the boundary bends.",
      "Yes: distances are stretched unevenly.",
      "Hardly: the order is kept, and only the midpoints move.",
    ],
    [
      "Product",
      "Yes: it can now solve XOR.",
      "Yes: it is one more direction to be far in.",
      "Only if it chooses to split on it.",
    ],
    [
      "Noise",
      "Little: it gets a small coefficient.",
      "Yes: noise counts in every distance.",
      "Little, until it is deep enough to fit noise.",
    ],
  ].map(([change = "", ...answers]) => ({ cells: [change, ...answers.map((content) => ({ content, wordy: true }))] })),
};
