// The points as the last hidden layer has them.
import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { unlessRefused } from "../../data/error.ts";
import { columnOf, numbersOf, type Table, takeRows } from "../../data/table.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Span } from "../../plot/geometry.ts";
import { dots } from "../../plot/marks/dots.ts";
import { curve } from "../../plot/marks/lines.ts";
import { shadeOf } from "../../plot/marks/regions.ts";
import type { Plot } from "../../plot/plot.ts";
import { extent, padded } from "../../plot/span.ts";
import { classKey } from "../kit/plots/classes.ts";
import { type ModelMap, mapMarks, mapOf } from "../kit/plots/maps.ts";
import { rowNames, spanOf } from "../kit/plots/points.ts";
import type { Result, Trained } from "./compute.ts";
import type { LabContext } from "./options.ts";

type Pair = [Float64Array, Float64Array];

export interface Space {
  names: [string, string];
  domains: [Span, Span];
  points: Pair;
  /** With two units: where the data's grid goes, and the output layer's answers. */
  grid?: Pair;
  map?: ModelMap;
}

/** With more than two units, it is seen along its first two principal components. */
export async function spaceOf(
  engine: Remote,
  { wiring, fit, state, plane, task }: Trained,
  overGrid: Float64Array[],
): Promise<Space | undefined> {
  const units = wiring.layers.at(-2) ?? [];
  if (wiring.layers.length < 3 || units.length < 2) return undefined;
  const values = await engine.unitValues(plane.table, fit.predictor);
  const table: Table = {
    columns: units.map(({ index }) => ({ name: `${plane.target} h${index}`, values: at(values, index) })),
  };
  const seen = (names: Space["names"], points: Pair): Space => ({
    names,
    points,
    domains: [padded(extent(points[0]), 0.1), padded(extent(points[1]), 0.1)],
  });
  if (units.length > 2) {
    const pca = await unlessRefused(engine.pca(table, { standardize: false }));
    const component = (k: number): Float64Array => {
      const all = new Float64Array(at(values, 0).length).fill(Number.NaN);
      for (const [i, row] of pca?.rows.entries() ?? []) all[row] = pca?.scores[k * pca.rows.length + i] ?? 0;
      return all;
    };
    return pca && seen(["first component", "second component"], [component(0), component(1)]);
  }
  const pairOf = (all: Float64Array[]): Pair => units.map(({ index }) => at(all, index)) as Pair;
  const space = { ...seen(units.map(({ name }) => name) as Space["names"], pairOf(values)), grid: pairOf(overGrid) };
  // The output layer by itself is a network with no hidden layer. It is refused if a unit is dead.
  const start = state.weights.slice(-3 * (wiring.layers.at(-1)?.length ?? 0));
  const rows = takeRows({ columns: [...table.columns, columnOf(plane.table, plane.target)] }, task.train);
  const last = await unlessRefused(
    engine.fit(rows, {
      model: "network",
      formula: `${plane.response} ~ .`,
      hidden: [],
      standardize: false,
      epochs: 0,
      start,
    }),
  );
  const [across, up] = space.domains.map((domain) => ({ axis: { domain } })) as [
    { axis: { domain: Span } },
    { axis: { domain: Span } },
  ];
  const features = table.columns.map(({ name }) => name) as [string, string];
  return { ...space, ...(last && { map: await mapOf(engine, { features, across, up }, last, { small: true }) }) };
}

export function spacePlot(
  { data }: LabContext,
  { plane, wiring }: Result,
  { names, domains, points: [x, y], grid, map }: Space,
): Plot {
  const { classes, target } = plane;
  const [behind, inFront] = map ? mapMarks(data, { ...plane, features: names }, map) : [];
  const side = Math.sqrt(grid?.[0].length ?? 0);
  const lines = range(0, side, 3).flatMap((k) => [
    range(side).map((i) => k * side + i),
    range(side).map((i) => i * side + k),
  ]);
  const shades = classes
    ? undefined
    : numbersOf(data.table, target).map((value) => 1.9 * shadeOf(value, spanOf(data, target)));
  return {
    id: "space",
    title: grid
      ? "The same points, after the last hidden layer"
      : `The last hidden layer’s ${wiring.layers.at(-2)?.length} units, flattened`,
    x: { title: names[0], domain: domains[0] },
    y: { title: names[1], domain: domains[1] },
    legend: classKey(classes?.names ?? []),
    marks: [
      behind,
      ...lines.map(
        (cells) =>
          grid &&
          curve({
            x: cells.map((cell) => at(grid[0], cell)),
            y: cells.map((cell) => at(grid[1], cell)),
            ink: "faint",
            width: 1,
            opacity: 0.6,
          }),
      ),
      dots({ x, y, classes: classes?.codes, shades, ids: data.ids }),
      inFront,
    ],
    description: `The points by ${names.join(" and ")}, which the network has worked out from ${plane.features.join(" and ")}.`,
    numbers: [rowNames(data), [names[0], x], [names[1], y]],
  };
}
