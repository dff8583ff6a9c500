import { at } from "../../core/lists.ts";
import { unlessRefused } from "../../data/error.ts";
import { columnOf, type Table, takeRows } from "../../data/table.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Span } from "../../plot/geometry.ts";
import { extent, padded } from "../../plot/span.ts";
import { type ModelMap, mapOf } from "../kit/plots/maps.ts";
import type { Trained } from "./trained.ts";

export type Pair = [Float64Array, Float64Array];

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
