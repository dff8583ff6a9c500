// One or two features and a target, drawn flat: the picture that most of the learners share.
import { at, type Numbers } from "../../../core/lists.ts";
import type { Cells } from "../../../data/edits.ts";
import { columnOf, isNumeric, numbersOf, pick, type Table } from "../../../data/table.ts";
import { rName } from "../../../engine/formulas.ts";
import type { Data } from "../../../lab/lab.ts";
import type { Point, Span } from "../../../plot/geometry.ts";
import { handle } from "../../../plot/marks/handle.ts";
import { shadeOf } from "../../../plot/marks/regions.ts";
import type { Mark, Plot } from "../../../plot/plot.ts";
import { along, extent, shaped, tidy, width } from "../../../plot/span.ts";
import { short } from "../../../text/numbers.ts";
import { plural } from "../../../text/rich.ts";
import { classKey, type Labelling, labelsIn } from "./classes.ts";
import { type Editor, editableCloud, requireDifferent, rowNames, spanOf } from "./points.ts";
import { categoryPositions, type Positions, positionsOf } from "./positions.ts";

export interface Plane {
  features: [x: string] | [x: string, y: string];
  target: string;
  /** None for a regression. */
  classes: Labelling | undefined;
  across: Positions;
  /** The second feature; or, with only one, the target. */
  up: Positions;
  /** The columns that a fit needs. */
  table: Table;
  /** The left side of a formula. */
  response: string;
  /** Of the target on the features, as they are. */
  formula: string;
}

/** `y` may be "" for one feature. A text target is classified, and a numeric one regressed unless the caller says otherwise. */
export function planeOf(
  data: Data,
  { x, y, target, asClasses }: { x: string; y: string; target: string; asClasses?: boolean },
  given?: Labelling,
): Plane {
  const features: Plane["features"] = y ? [x, y] : [x];
  requireDifferent(...features, target);
  const classes = given ?? (isNumeric(columnOf(data.table, target)) && !asClasses ? undefined : labelsIn(data, target));
  const up =
    !y && classes
      ? categoryPositions(data, "", classes.names, classes.codes, true)
      : positionsOf(data, y || target, true, y ? [x, target] : [x]);
  const response = classes?.formula ?? rName(target);
  return {
    features,
    target,
    classes,
    across: positionsOf(data, x, false, y ? [y, target] : [target]),
    up,
    table: pick(data.table, ...features, target),
    response,
    formula: `${response} ~ ${features.map(rName).join(" + ")}`,
  };
}

export const withDomains = (plane: Plane, x: Span, y: Span): Plane => ({
  ...plane,
  across: { ...plane.across, axis: { ...plane.across.axis, domain: x } },
  up: { ...plane.up, axis: { ...plane.up.axis, domain: y } },
});

export const toShape = (plane: Plane, ratio: number, shape: number): Plane =>
  withDomains(plane, ...shaped(plane.across.axis.domain, plane.up.axis.domain, ratio, shape));

function nearestRow({ across, up }: Plane, [x, y]: Point): number {
  const gaps = across.values.map((value, row) =>
    Math.hypot((value - x) / width(across.axis.domain), (at(up.values, row) - y) / width(up.axis.domain)),
  );
  return gaps.indexOf(extent(gaps)[0]);
}

/** The points, ready to be edited. A lab adds its own marks behind or in front of `points`, and may give their areas. */
export function planePlot(lab: Editor, plane: Plane, sizes?: Numbers): Plot & { points: Mark } {
  const { data } = lab;
  const { features, target, classes, across, up } = plane;
  const [x, y] = features;
  const shaded = y !== undefined && !classes;
  const targetSpan = shaded ? spanOf(data, target) : undefined;
  const cellsAt = (place: Point, row: number | undefined, kind = 0): Cells => {
    const first = { [x]: across.cellAt(place[0]) };
    if (y === undefined && !classes) return { ...first, [target]: place[1] };
    if (y === undefined) {
      const k = classes?.names.indexOf(String(up.cellAt(place[1]))) ?? 0;
      const own = row !== undefined && classes?.codes[row] === k;
      return {
        ...first,
        ...(own ? { [target]: columnOf(data.table, target).values[row] ?? null } : classes?.cells[k]),
      };
    }
    const both = { ...first, [y]: up.cellAt(place[1]) };
    if (row !== undefined) return both;
    return {
      ...both,
      ...(classes ? classes.cells[kind] : { [target]: numbersOf(data.table, target)[nearestRow(plane, place)] ?? 0 }),
    };
  };
  const shades = targetSpan && numbersOf(data.table, target).map((value) => 1.9 * shadeOf(value, targetSpan));
  const { mark, add } = editableCloud(lab, {
    x: across.values,
    y: up.values,
    classes: classes?.codes,
    shades,
    sizes,
    columns: [...features, target],
    cellsAt,
  });
  const [low, high] = shaded ? extent(numbersOf(data.table, target)) : [];
  return {
    id: "data",
    title: classes || shaded ? target : `${target} against ${x}`,
    x: across.axis,
    y: up.axis,
    legend: classes
      ? classKey(classes.names)
      : [shaded && { label: `pale ${short(low, 3)} to deep ${short(high, 3)}`, ink: "accent", symbol: "area" }],
    marks: [mark],
    points: mark,
    add,
    ...(classes && y !== undefined && { kinds: classKey(classes.names) }),
    description: `${plural(across.values.length, "point")} by ${features.join(" and ")}${classes ? `, in the classes ${classes.names.join(", ")}` : `, with the target ${target}`}.`,
    numbers: [rowNames(data), ...plane.table.columns.map(({ name, values }) => [name, values] as const)],
  };
}

/** A lab's picture while its model cannot be fitted. */
export const plainPlot = (lab: Editor & { options: Parameters<typeof planeOf>[1] }): Plot =>
  planePlot(lab, planeOf(lab.data, lab.options));

/** Where the probe stands: as placed, or else a little off the middle. */
export function probePlace(plane: Plane, placed: Numbers | null): Point {
  const resting = ({ axis }: Positions, share: number): number =>
    tidy(along(axis.domain, share), axis.domain.map((end) => 10 * end) as unknown as Span);
  return [placed?.[0] ?? resting(plane.across, 0.45), placed?.[1] ?? resting(plane.up, 0.5)];
}

/** The probe as a table of one row. */
export const probeRow = ({ features, across, up }: Plane, place: Point): Table => ({
  columns: features.map((name, j) => {
    const cell = (j === 0 ? across : up).cellAt(at(place, j));
    return { name, values: typeof cell === "number" ? Float64Array.of(cell) : [cell] };
  }),
});

/** With one feature it slides along x, at the height of `prediction` if there is one. */
export function probeHandle(
  plane: Plane,
  place: Point,
  told: string,
  move: (to: number[]) => void,
  prediction?: number,
): Mark {
  const flat = plane.features.length === 1;
  const cells = probeRow(plane, place).columns.map(
    ({ name, values: [cell] }) => `${name} ${typeof cell === "string" ? cell : short(cell ?? undefined)}`,
  );
  return handle({
    name: "probe",
    term: "probe",
    at: [place[0], flat ? (prediction ?? place[1]) : place[1]],
    ...(flat && { along: "x" }),
    ...(plane.across.levels || plane.up.levels
      ? { stride: { ...(plane.across.levels && { x: 1 }), ...(plane.up.levels && { y: 1 }) } }
      : {}),
    description: `Probe at ${cells.join(", ")}: ${told}`,
    move: (to) => move([...to]),
  });
}
