import * as v from "valibot";
import type { Context, Inputs } from "../../lab/lab.ts";
import {
  answer,
  automatic,
  choice,
  column,
  columns,
  currentStep,
  placed,
  seed,
  slider,
  structured,
  toggle,
  viewpoint,
} from "../../scene/options.ts";

export const runners = {
  all: "All rows",
  stochastic: "Stochastic",
  batch: "Mini-batch",
  momentum: "Momentum",
  adam: "Adam",
};

export type RunnerId = keyof typeof runners;

const runnerIds = Object.keys(runners) as RunnerId[];

export const options = {
  part: choice(
    "Show",
    { steps: "Step by step", race: "A race", many: "Many features" },
    { skipsUndo: true, onlyShows: true },
  ),
  racing: structured("In the race", runnerIds, v.array(v.picklist(runnerIds)), { perData: false }),
  /** The one whose arithmetic and coefficients are shown. */
  followed: choice("Follow", runners, { menu: true, skipsUndo: true, onlyShows: true }),
  raceRate: automatic(slider("Step size α", 0.1, { min: 1e-300, max: 1e300, log: true })),
  adamRate: automatic(slider("Adam’s own α", 0.1, { min: 1e-300, max: 1e300, log: true })),
  batch: slider("Rows in a mini-batch", 16, { min: 2, max: 200, step: 1 }),
  shuffle: seed("Seed of the shuffle"),
  byRows: toggle("Count rows read, not steps", false),
  /** Of "many". Until it is set, they are the first few. */
  features: automatic(columns("Features")),
  loss: choice(
    "Loss",
    {
      squared: "Squared error",
      log: "Log loss",
      "two-valleys": "Two valleys (one θ)",
      "four-valleys": "Four valleys (two θs)",
    },
    { menu: true },
  ),
  view: choice("Show the loss as", { contours: "Contours", surface: "Surface", slope: "θ₁ alone" }),
  standardize: toggle("Standardise the feature", true),
  pace: choice("Step size", { good: "Good", small: "Too small", overshooting: "Overshooting", diverging: "Diverging" }),
  /** Takes the place of `pace` once it is set. */
  rate: automatic(slider("Step size α", 0.1, { min: 1e-300, max: 1e300, log: true })),
  start: placed("Start"),
  step: currentStep(2),
  steps: slider("Most steps", 200, { min: 1, max: 10_000, step: 1 }),
  x: column("Feature x"),
  y: column("Target y"),
  feature: column("Feature x"),
  target: column("Yes, if", "anything"),
  answer: answer("Answer"),
  ...viewpoint,
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;

export const usesData = ({ options: { loss } }: LabInputs): boolean => loss === "squared" || loss === "log";
