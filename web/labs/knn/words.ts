import { listed } from "../../data/read/wording.ts";
import type { About } from "../../lab/lab.ts";
import { grouped, short } from "../../text/numbers.ts";
import { prose } from "../../text/rich.ts";

export const about: About = {
  title: "Nearest neighbours",
  chapter: "Classification",
  terms: "k-NN, KNN, nearest neighbors, Euclidean, Manhattan, distance, k-d tree, voting",
  summary: "Predict by a vote of the nearest rows, and see why k and units matter.",
  tryThis: "Drag the probe and watch its neighbours vote. Then take k down to 1.",
  mainControls: ["k"],
};

export const one = prose`With $k = 1$ every training row is its own nearest neighbour, so the training error is as low as it can be, and says nothing.
  The cross-validated error is the one to trust.`;

export const tie = (count: number): string =>
  `${grouped(count)} rows are equally far at the edge, so they share the last of the votes.`;

export const tiedVote = (target: string, level: string[], winner: string): string =>
  `The vote on ${target} is tied between ${listed(level)}. A tie goes to the class with the nearest neighbour or, if they are equally near, to the first: here ${winner}.`;

export const units = (feature: string, unit: number, standardised: boolean): string =>
  standardised
    ? `Multiplying ${feature} by ${short(unit)} changes nothing, because standardising divides it out again. Switch standardising off to see the effect.`
    : `In its new units ${feature} counts ${unit > 1 ? "for more" : "for less"} in every distance, so the neighbours change although the data has not.`;

export const method = prose`Nothing is fitted: the model is the training rows. A small $k$ follows every stray point, and a large one smooths the
  boundary towards the commonest class. More rows give the same $k$ a smaller ball, and so finer detail; the generated data sets let you try that.`;

export const search = prose`A **full scan** measures the distance to every row. A **k-d tree** halves the rows again and again, opens the probe’s own
  cell first, and skips every cell that lies wholly outside the ball. It finds exactly the same neighbours.`;
