import type { About } from "../../lab/lab.ts";

export const about: About = {
  title: "Exploring data",
  chapter: "Regression",
  terms: "mean, median, quartile, standard deviation, scatterplot matrix, brushing, missing values",
  summary: "Rows, columns, and every pair of columns at a glance.",
  tryThis: "Drag a box around some points to find them in every panel. Click a panel to model that pair.",
  mainControls: ["colour"],
};

export const tooFew = "Choose at least two columns to see them against each other.";

export const tooMany = (most: number, rest: string[]): string =>
  `The matrix has room for ${most} columns, so it leaves out ${rest.join(", ")}.`;
