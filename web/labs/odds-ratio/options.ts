import * as v from "valibot";
import type { Context, Inputs } from "../../lab/lab.ts";
import {
  answer,
  automatic,
  choice,
  column,
  columns,
  placed,
  structured,
  toggle,
  typedNumber,
} from "../../scene/options.ts";

export const options = {
  view: choice("Look at", { table: "2 × 2 table", adjusted: "Adjusted", numeric: "A number", model: "Any features" }),
  group: column("Group, if", "anything"),
  groupAnswer: answer("Group"),
  target: column("Event, if", "anything"),
  answer: answer("Event"),
  /** Typed over the data's own: no and yes for the first group, then for the second. */
  counts: placed("Counts", 4),
  /** Typed over the data's own: the first group, the second, the other outcome and the event. "" leaves one as it is. */
  names: structured<string[]>(
    "Names",
    ["", "", "", ""],
    v.pipe(v.array(v.pipe(v.string(), v.maxLength(60))), v.length(4)),
  ),
  swapBaseline: toggle("Swap the baseline group", false, { perData: true }),
  swapEvent: toggle("Swap the event", false, { perData: true }),
  corrected: toggle("Add 0.5 to every cell (Haldane–Anscombe correction)", false),
  stratum: column("Adjust for", "categories"),
  feature: column("Feature x"),
  features: columns("Features"),
  probe: automatic(typedNumber("From x")),
  units: automatic(typedNumber("Rise by")),
};

export type LabInputs = Inputs<typeof options>;
export type LabContext = Context<typeof options>;

const cars = {
  group: "year",
  groupAnswer: 77,
  target: "mpg",
  answer: 23,
  stratum: "origin",
  feature: "year",
  features: ["weight", "year", "origin"],
};

export const presets = {
  disease: { group: "female", groupAnswer: 1, target: "disease", answer: "yes", features: ["female"] },
  admissions: {
    group: "gender",
    groupAnswer: "Male",
    target: "admitted",
    answer: 1,
    stratum: "department",
    features: ["gender", "department"],
  },
  auto: cars,
  penguins: {
    group: "body_mass_g",
    groupAnswer: 4000,
    target: "sex",
    answer: "male",
    stratum: "species",
    feature: "bill_depth_mm",
    features: ["bill_depth_mm", "species"],
  },
  iris: {
    group: "sepal_width",
    groupAnswer: 3,
    target: "sepal_length",
    answer: 5.8,
    stratum: "species",
    feature: "sepal_width",
    features: ["sepal_width", "petal_length"],
  },
};

type Name = keyof typeof presets;

/** The data sets that have the columns each view needs, the best example first. */
export const dataFor: Record<LabContext["options"]["view"], [Name, ...Name[]]> = {
  table: ["disease", "admissions", "auto", "penguins", "iris"],
  adjusted: ["admissions", "auto", "penguins", "iris"],
  numeric: ["auto", "penguins", "iris"],
  model: ["admissions", "auto", "penguins", "iris", "disease"],
};
