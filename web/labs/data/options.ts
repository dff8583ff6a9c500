import * as v from "valibot";
import type { Context } from "../../lab/lab.ts";
import { choice, column, columns, slider, structured, toggle } from "../../scene/options.ts";

const range = v.object({ column: v.string(), from: v.number(), to: v.number() });

export type Range = v.InferOutput<typeof range>;

export const options = {
  shown: columns("Columns in the matrix"),
  /** "" for none. */
  colour: column("Colour by", "categories"),
  opens: choice(
    "A click on a panel opens",
    { "least-squares": "Fit a line", polynomial: "Curves", knn: "Neighbours", tree: "Trees" },
    { menu: true },
  ),
  brush: structured<Range[]>("Selection", [], v.array(range)),
  /** "" for the data's own order. */
  sort: { ...column("Sort by", "anything"), skipsUndo: true },
  descending: toggle("Largest first", false, { skipsUndo: true }),
  page: slider("Page", 0, { min: 0, max: 1e6, step: 1 }, { skipsUndo: true, perData: true }),
};

export type LabContext = Context<typeof options>;

const cars = { shown: ["mpg", "horsepower", "weight", "year"], colour: "origin" };
const shape = { shown: ["x1", "x2"], colour: "class" };
const pair = { shown: ["x", "y"] };

export const presets = {
  auto: cars,
  "auto-sample": cars,
  penguins: { shown: ["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"], colour: "species" },
  iris: { shown: ["sepal_length", "sepal_width", "petal_length", "petal_width"], colour: "species" },
  admissions: { shown: ["department", "admitted"], colour: "gender" },
  disease: { shown: ["female", "disease"], colour: "disease" },
  "four-points": pair,
  "anscombe-1": pair,
  "anscombe-2": pair,
  "anscombe-3": pair,
  "anscombe-4": pair,
  wave: pair,
  hill: { shown: ["x1", "x2", "y"] },
  blobs: { ...shape, shown: ["x1", "x2", "x3"] },
  circles: shape,
  moons: shape,
  xor: shape,
  spirals: shape,
  diagonal: shape,
  "three-blobs": shape,
};
