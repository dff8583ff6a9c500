// A fitted model drawn over a Plane, from engine.map.
import type { Fitted, MapOptions, Prediction } from "../../../engine/models.ts";
import type { Remote } from "../../../engine/remote.ts";
import type { Data } from "../../../lab/lab.ts";
import { learnerOf } from "../../../learners/all.ts";
import type { Cells } from "../../../plot/grid.ts";
import { curve } from "../../../plot/marks/lines.ts";
import { borders, type ClassMap, classWash, regionNames, valueWash } from "../../../plot/marks/regions.ts";
import type { Ink } from "../../../plot/pen.ts";
import type { Mark } from "../../../plot/plot.ts";
import { clamp, evenlySpaced } from "../../../plot/span.ts";
import { present } from "../../../view/blocks.ts";
import { inksOf, type Labelling } from "./classes.ts";
import type { Plane } from "./plane.ts";
import { isDragging, spanOf } from "./points.ts";

export interface ModelMap extends Cells, Prediction {
  classes: string[];
}

/** The part of a Plane that a map needs. */
export type MapAxes = Pick<Plane, "features"> & Record<"across" | "up", Pick<Plane["up"], "axis">>;

export interface Detail {
  /** For a picture that is only passing, during a drag. */
  rough?: boolean;
  small?: boolean;
  isPreview?: boolean | undefined;
  at?: MapOptions["at"];
}

export const detailFor = (data: Data): Detail => ({ rough: isDragging(data), isPreview: data.isPreview });

/** A smooth model's lines are placed between the cells, so it needs few. A stepped one needs many. */
function cellsAcross({ predictor }: Fitted, { rough, small, isPreview }: Detail): number {
  const state = predictor[predictor.model];
  const fine = state && (isPreview || learnerOf(predictor).isSmooth(state)) ? 110 : 230;
  return Math.round((rough ? 52 : fine) * (small ? 0.8 : 1));
}

export async function mapOf(engine: Remote, plane: MapAxes, fit: Fitted, detail: Detail): Promise<ModelMap> {
  const cells = cellsAcross(fit, detail);
  const [column, second] = plane.features;
  const [x, y] = [plane.across.axis.domain, plane.up.axis.domain];
  const [columns, rows] = second ? [cells, Math.round(cells * 0.75)] : [500, 2];
  const answers = await engine.map(fit, {
    x: { column, from: x[0], to: x[1], cells: columns },
    // With one feature the other axis is a column that the model does not read.
    y: { column: second ?? `${column} again`, from: y[0], to: y[1], cells: rows },
    at: detail.at ?? {},
  });
  return { ...answers, x, y, columns, rows, classes: fit.predictor.classes };
}

/** How a prediction for each cell is shaded and outlined. */
export function regionsIn(
  { codes = new Int32Array(), strengths, probabilities, scores, margins }: Prediction,
  classes: number,
): Omit<ClassMap, keyof Cells | "inks"> {
  if (margins) {
    const sides = new Float64Array(2 * margins.length);
    for (const [cell, margin] of margins.entries()) sides[2 * cell + 1] = margin;
    // The wash is deepest from a margin of 2 on.
    return { codes, strengths: sides, shares: sides.map((margin) => clamp(margin / 2, [-1, 1])) };
  }
  // Votes become a share of the most that a class can get.
  const shares = probabilities ?? (strengths ? scores : scores?.map((votes) => votes / (classes - 1))) ?? [];
  return { codes, strengths, shares, straight: !probabilities };
}

export function classMapOf(map: ModelMap, classes: Labelling, inks: Ink[] = inksOf(classes, map.classes)): ClassMap {
  const { x, y, columns, rows } = map;
  return { x, y, columns, rows, inks, ...regionsIn(map, inks.length) };
}

/** What goes behind the points, and what goes in front of them. */
export function mapMarks(
  data: Data,
  plane: Plane,
  map: ModelMap,
  term = "model",
): [behind: Mark | undefined, inFront: Mark | undefined] {
  const { classes } = plane;
  if (classes) {
    const regions = classMapOf(map, classes);
    const lines = borders(regions, { term });
    // Past three, washes are too alike to be told apart by a legend.
    const names = map.classes.length > 3 && regionNames(regions, map.classes);
    const draw: Mark["draw"] = (pen) => {
      for (const mark of present([lines, names])) mark.draw(pen);
    };
    return [
      classWash(regions),
      { ...lines, draw, contents: present([lines, names]).flatMap(({ contents }) => contents) },
    ];
  }
  const values = map.values ?? new Float64Array();
  if (plane.features.length === 2) return [valueWash({ ...map, values }, spanOf(data, plane.target)), undefined];
  return [undefined, curve({ x: evenlySpaced(map.x, map.columns), y: values, width: 2.25, term })];
}
