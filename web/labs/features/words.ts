import type { About } from "../../lab/lab.ts";
import { type Prose, prose } from "../../text/rich.ts";
import type { Move } from "./options.ts";

export const about: About = {
  title: "Feature engineering",
  chapter: "Real work",
  terms:
    "dummy variable, one-hot encoding, scaling, logarithm, binning, XOR, cyclic features, curse of dimensionality, correlation, mutual information, feature selection, leakage",
  summary: "What a learner can draw depends on what it is given.",
  tryThis: "Switch to dummies, and see which learner was misled by the numbers.",
  mainControls: ["changed", "noise", "bins"],
};

interface Wording {
  tryThis: string;
  /** The switch, and the rows of the table of errors. */
  change: string;
  rows: string[];
  why: Prose;
}

export const moves: Record<Move, Wording> = {
  codes: {
    tryThis: about.tryThis,
    change: "Use dummies",
    rows: ["As a number", "As dummies"],
    why: prose`Numbering the labels 1, 2, 3 claims that the second lies halfway between the others, and a linear model believes it. A **dummy** is a column of 0 and 1 for one label, so each label gets a level of its own, however they are numbered. A tree can cut the numbers apart one by one, and with a single feature a row’s nearest neighbours share its label anyway.`,
  },
  scaling: {
    tryThis: "Scale the two features, and see which learner cares.",
    change: "Scale them",
    rows: ["In their own units", "Scaled"],
    why: prose`A distance adds up the gaps in each feature, so the feature with the largest numbers drowns the others. Dividing each by its standard deviation gives them an equal say. A linear model just changes its coefficients to match, and a tree its thresholds.`,
  },
  log: {
    tryThis: "Take the logarithm. The straight line becomes a curve.",
    change: "Take the logarithm",
    rows: ["As it came", "Its logarithm"],
    why: prose`A logarithm draws in a long tail: each doubling becomes the same step. A line in $\log x$ is a curve in $x$. A tree uses only the order of the values, which stays the same, so all that moves is where between two rows a threshold falls.`,
  },
  bins: {
    tryThis: "Cut the feature into bins, then try fewer and more of them.",
    change: "Cut it into bins",
    rows: ["As it came", "In bins"],
    why: prose`With a dummy for each bin, a linear model can give each a level of its own, and follow any shape in steps. The price is that all values within a bin become the same, which a learner that could already bend has no use for.`,
  },
  product: {
    tryThis: "No line can divide these classes. Add the product, and one can.",
    change: "Add their product",
    rows: ["The two features", "With their product"],
    why: prose`When the effect of one feature depends on another, each can look useless alone. Their product is positive in two opposite corners and negative in the other two, so one coefficient can tell those apart. This pattern is called **XOR**.`,
  },
  cycle: {
    tryThis: "Put the hours on a circle, so that midnight is next to eleven.",
    change: "Use its sine and cosine",
    rows: ["As a number", "As sine and cosine"],
    why: prose`As numbers, hour 23 and hour 0 are as far apart as can be. Their sine and cosine are a place on a clock face, where the two are neighbours. A linear model of those two columns is a wave that can peak at any hour.`,
  },
  noise: {
    tryThis: "Add columns of random numbers, and see who is distracted.",
    change: "Add the noise",
    rows: ["Without noise", "With noise"],
    why: prose`Each useless column adds its own gap to every distance. With many, all rows are about equally far apart, and the nearest are no longer alike in what matters. This is the **curse of dimensionality**. The maps show the slice where all the noise is 0.`,
  },
  rank: {
    tryThis: "Compare the features that are best alone with those that are best together.",
    change: "",
    rows: ["The most correlated", "Forward selection’s first"],
    why: prose`**Correlation** measures a straight-line relation, and **mutual information** any kind. Both take one feature at a time, so near copies of a good feature all rank high. **Forward selection** adds whichever feature helps most, given those that it has. Both choices here saw all the rows, so these errors are a little too hopeful.`,
  },
  leak: {
    tryThis: "One feature predicts almost perfectly. Ask when it was written down.",
    change: "Add the column",
    rows: ["Without it", "With it", "With it, before it is known"],
    why: prose`The added column is made up, from the target itself, as a record of treatment is made from a diagnosis. Such a **leak** is in the held-out rows too, so cross-validation cannot catch it. For a new case it is not yet known: the last row of the table gives every row the same value of it.`,
  },
};

export const picks = (target: string, alone: string[], together: string[]): string =>
  `Most correlated with “${target}”: ${alone.join(", ")}. Forward selection takes ${together.length > 0 ? `first: ${together.join(", ")}` : "none"}.`;
