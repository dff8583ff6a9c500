// Each move as two lists of terms: the features as they came, and as they are changed.
import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { asCategory } from "../../data/setup.ts";
import { type Column, columnOf, gather, labelsOf, numbersOf, pick, type Table } from "../../data/table.ts";
import { rName } from "../../engine/formulas.ts";
import type { Remote } from "../../engine/remote.ts";
import type { Data } from "../../lab/lab.ts";
import { extent } from "../../plot/span.ts";
import { joined, type Tex, tex } from "../../text/rich.ts";
import { labelsIn } from "../kit/plots/classes.ts";
import { type Plane, planeOf, withDomains } from "../kit/plots/plane.ts";
import type { Columns } from "./columns.ts";
import type { LabInputs, Move } from "./options.ts";

export interface Features {
  terms: string[];
  tex: Tex;
}

export interface Change {
  plane: Plane;
  table: Table;
  before: Features;
  after: Features;
  /** Columns that are not on the plot. */
  extra: string[];
}

/** A name that none of the data's columns has. */
export const freshName = (data: Data, wanted: string): string =>
  data.table.columns.some(({ name }) => name === wanted) ? freshName(data, `${wanted}_`) : wanted;

const listed = (parts: Tex[]): Tex => joined(parts, ",\\;\\; ");

const plain = (names: string[]): Features => ({
  terms: names.map(rName),
  tex: listed(names.map((name) => tex`${name}`)),
});

function changing({ data }: LabInputs, columns: Columns, terms: string[], parts: Tex[]): Change {
  const plane = planeOf(data, columns);
  return { plane, table: plane.table, before: plain(plane.features), after: { terms, tex: listed(parts) }, extra: [] };
}

function codes({ data, options }: LabInputs, columns: Columns): Change {
  const { x } = columns;
  const labels = labelsOf(asCategory(columnOf(data.original, x)));
  const levels = labels.map((_, i) => at(labels, (i + options.turns) % labels.length));
  const reordered = (table: Table): Table => ({
    columns: table.columns.map((column) => (column.name === x ? { ...asCategory(column), levels } : column)),
  });
  const numbered = { ...data, table: reordered(data.table), original: reordered(data.original) };
  const plane = planeOf(numbered, columns);
  const code = { name: freshName(data, `${x}_code`), values: labelsIn(numbered, x).codes.map((place) => place + 1) };
  const ticks = levels.map((label, value) => ({ value, label: options.changed ? label : `${value + 1}: ${label}` }));
  return {
    plane: { ...plane, across: { ...plane.across, axis: { ...plane.across.axis, ticks } } },
    table: { columns: [...plane.table.columns, code] },
    before: {
      terms: [rName(code.name)],
      tex: tex`${x} \text{ as } ${listed(levels.map((label, i) => tex`${i + 1} \text{ for } ${label}`))}`,
    },
    after: { terms: [rName(x)], tex: listed(levels.slice(1).map((label) => tex`[${x} = ${label}]`)) },
    extra: [code.name],
  };
}

function log(inputs: LabInputs, columns: Columns): Change {
  const { x } = columns;
  const [least] = extent(numbersOf(inputs.data.table, x));
  const shift = least > 0 ? 0 : Math.ceil(1 - least);
  const change = changing(
    inputs,
    columns,
    [`log(${rName(x)}${shift ? ` + ${shift}` : ""})`],
    [shift ? tex`\log(${x} + ${shift})` : tex`\log(${x})`],
  );
  // There is no logarithm to draw at 0 or below.
  const { across, up } = change.plane;
  return {
    ...change,
    plane: withDomains(
      change.plane,
      [Math.max(across.axis.domain[0], 0.7 * (least + shift) - shift), across.axis.domain[1]],
      up.axis.domain,
    ),
  };
}

async function bins(inputs: LabInputs, columns: Columns, engine: Remote): Promise<Change> {
  const { x, target } = columns;
  const { table } = inputs.data;
  const known = columnOf(table, target).values;
  const values = numbersOf(table, x).map((value, row) =>
    known[row] === null || Number.isNaN(known[row]) ? Number.NaN : value,
  );
  const { breaks, counts } = await engine.histogram({ columns: [{ name: x, values }] }, x, "", inputs.options.bins);
  // An empty bin would have no prediction, so it joins the next.
  const inner = Array.from(
    breaks.slice(1, -1).filter((_, bin) => at(at(counts, 0), bin) > 0),
    (value) => Number(value.toPrecision(10)),
  );
  return changing(
    inputs,
    columns,
    [`cut(${rName(x)}, c(${["-Inf", ...inner, "Inf"].join(", ")}))`],
    [
      tex`\text{a dummy for each bin of } ${x} \text{ but the first, with breaks at } ${listed(inner.map((value) => tex`${value}`))}`,
    ],
  );
}

// The same arrays each time, so that the engine's answers can be remembered.
const drawn = new WeakMap<Int32Array, Float64Array[]>();

export async function noiseColumns(engine: Remote, { ids }: Data, count: number): Promise<Float64Array[]> {
  const known = drawn.get(ids) ?? [];
  const all = await Promise.all(
    range(count).map(async (j) => known[j] ?? gather(await engine.noiseColumn((ids.at(-1) ?? 0) + 1, j + 1), ids)),
  );
  if (all.length > known.length) drawn.set(ids, all);
  return all;
}

async function noise(inputs: LabInputs, columns: Columns, engine: Remote): Promise<Change> {
  const { data, options } = inputs;
  const added = (await noiseColumns(engine, data, options.noise)).map(
    (values, j): Column => ({ name: freshName(data, `noise${j + 1}`), values }),
  );
  const extra = added.map(({ name }) => name);
  const { x, y, target } = columns;
  const shown = [
    tex`${x}`,
    tex`${y}`,
    ...(extra.length > 2
      ? [tex`${at(extra, 0)}`, tex`\ldots`, tex`${at(extra, extra.length - 1)}`]
      : extra.map((name) => tex`${name}`)),
  ];
  return {
    ...changing(inputs, columns, [x, y, ...extra].map(rName), shown),
    table: { columns: [...pick(data.table, x, y, target).columns, ...added] },
    extra,
  };
}

export const changes: Record<
  Exclude<Move, "rank" | "leak">,
  (inputs: LabInputs, columns: Columns, engine: Remote) => Change | Promise<Change>
> = {
  codes,
  scaling: (inputs, columns) => {
    const both = [columns.x, columns.y];
    return changing(
      inputs,
      columns,
      both.map((name) => `scale(${rName(name)})`),
      both.map((name) => tex`\dfrac{${name} - \text{its mean}}{\text{its SD}}`),
    );
  },
  log,
  bins,
  product: (inputs, columns) => {
    const [x, y] = [rName(columns.x), rName(columns.y)];
    return changing(
      inputs,
      columns,
      [x, y, `I(${x} * ${y})`],
      [tex`${columns.x}`, tex`${columns.y}`, tex`${columns.x} \cdot ${columns.y}`],
    );
  },
  cycle: (inputs, columns) => {
    const { period } = inputs.options;
    const angle = tex`\dfrac{2\pi \cdot ${columns.x}}{${period}}`;
    return changing(
      inputs,
      columns,
      ["sin", "cos"].map((wave) => `${wave}(2 * pi * ${rName(columns.x)} / ${period})`),
      [tex`\sin ${angle}`, tex`\cos ${angle}`],
    );
  },
  noise,
};
