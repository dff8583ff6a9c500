import type { Context, Inputs } from "../../lab/lab.ts";
import {
  automatic,
  choice,
  column,
  columns,
  currentStep,
  placed,
  seed,
  slider,
  toggle,
  typedNumber,
} from "../../scene/options.ts";

export const mostClusters = 8;

export const options = {
  view: choice(
    "Show",
    { steps: "k-means", number: "How many?", tree: "Dendrogram" },
    { skipsUndo: true, onlyShows: true },
  ),
  x: column("Feature x₁"),
  y: column("Feature x₂"),
  /** They count in the distances of the other two views, and are not drawn. */
  others: columns("More features"),
  standardize: toggle("Standardise the features", true),
  k: slider("Clusters k", 2, { min: 1, max: mostClusters, step: 1 }),
  /** x, y, x, y, … If there are not k of them, they are drawn from the rows. */
  centres: placed("Centres"),
  spreadOut: toggle("Spread the start out (k-means++)", false),
  startSeed: seed("Seed of the start"),
  step: currentStep(1),
  linkage: choice("Linkage", { complete: "Complete", single: "Single", average: "Average", ward: "Ward" }),
  /** Takes the place of k once it is set. */
  cut: automatic(typedNumber("Cut at")),
  /** "" for none. */
  labels: column("Classes to compare with", "categories"),
  showLabels: toggle("Compare with the classes", false),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;
