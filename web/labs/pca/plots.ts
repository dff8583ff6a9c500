import { cumsum, max, range, sort } from "d3-array";
import { at, none } from "../../core/lists.ts";
import { columnOf, gather, isNumeric, numbersOf } from "../../data/table.ts";
import type { Pca } from "../../engine/core.ts";
import type { Axis, Point } from "../../plot/geometry.ts";
import { box } from "../../plot/marks/areas.ts";
import { type Dots, dots } from "../../plot/marks/dots.ts";
import { labelsApart } from "../../plot/marks/labels.ts";
import { arrow, curve, rule } from "../../plot/marks/lines.ts";
import { shadeOf } from "../../plot/marks/regions.ts";
import { beads, rods } from "../../plot/marks/solids.ts";
import type { Plot } from "../../plot/plot.ts";
import { type Point3, space } from "../../plot/space.ts";
import { extent, padded, shaped } from "../../plot/span.ts";
import { percent } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import { classKey, labelsIn } from "../kit/plots/classes.ts";
import { describeRow, rowName, spanOf } from "../kit/plots/points.ts";
import { loadingsOf, type Result, scoresOf } from "./compute.ts";
import type { LabContext } from "./options.ts";

/** A component with no variance but rounding has none. */
export const shareOf = ({ shares }: Pca, k: number): number => (at(shares, k) > 1e-14 ? at(shares, k) : 0);

export function keptShares({ shares }: Pca): number[] {
  return [0, ...cumsum(shares)].map((share) => (share > 1 - 1e-12 ? 1 : share));
}

/** The column that is compared gives the points their colours. */
function colouring(
  { data, options: { labels } }: LabContext,
  rows: Int32Array,
): [Pick<Dots, "classes" | "shades">, NonNullable<Plot["legend"]>] {
  if (!labels) return [{}, []];
  if (isNumeric(columnOf(data.table, labels))) {
    const span = spanOf(data, labels);
    return [
      { shades: gather(numbersOf(data.table, labels), rows).map((value) => 1.9 * shadeOf(value, span)) },
      [{ label: `deeper: more ${labels}`, ink: "accent", symbol: "area" }],
    ];
  }
  const { codes, names } = labelsIn(data, labels);
  return [{ classes: gather(codes, rows) }, classKey(names)];
}

/** The rows by two components, with an arrow for each column's two loadings. */
export function biplot(lab: LabContext, { pca, table }: Result, a: number, b: number, mostArrows = 14): Plot {
  const [x, y] = [scoresOf(pca, a), scoresOf(pca, b)];
  const names = table.columns.map(({ name }) => name);
  const tips = names.map((text, j) => ({ text, tip: [at(loadingsOf(pca, a), j), at(loadingsOf(pca, b), j)] as Point }));
  const longest = sort(tips, ({ tip }) => -Math.hypot(...tip));
  const stretch = (0.8 * (max([...extent(x), ...extent(y)], Math.abs) ?? 1)) / (Math.hypot(...at(longest, 0).tip) || 1);
  const arrows = longest
    .slice(0, mostArrows)
    .filter(({ tip }) => Math.hypot(...tip) > 0.05)
    .map(({ text, tip }) => ({ text, at: [stretch * tip[0], stretch * tip[1]] as Point }));
  const [across, up] = shaped(
    padded(
      extent(
        x,
        arrows.map((each) => each.at[0]),
      ),
      0.1,
    ),
    padded(
      extent(
        y,
        arrows.map((each) => each.at[1]),
      ),
      0.08,
    ),
    1,
    1.45,
  );
  const [look, legend] = colouring(lab, pca.rows);
  const ids = pca.rows.map((row) => at(lab.data.ids, row));
  const describe = (i: number): string => describeRow(lab.data, at(pca.rows, i), [lab.options.labels || at(names, 0)]);
  const axis = (k: number, domain: Axis["domain"]): Axis => ({
    title: `component ${k + 1} (${percent(shareOf(pca, k), 0)})`,
    domain,
  });
  return {
    id: "biplot",
    title: arrows.length < names.length ? `Biplot, with the ${plural(arrows.length, "longest arrow")}` : "Biplot",
    x: axis(a, across),
    y: axis(b, up),
    equalUnits: true,
    legend,
    marks: [
      rule({ x: 0, ink: "faint", width: 1 }),
      rule({ y: 0, ink: "faint", width: 1 }),
      dots({ x, y, ids, opacity: 0.6, radius: 3.2, ...look, targets: { name: "points", x, y, ids, describe } }),
      ...arrows.map((each) =>
        arrow({ from: [0, 0], to: each.at, width: 1.25, term: `loading${names.indexOf(each.text)}` }),
      ),
      labelsApart(arrows, "ink"),
    ],
    description: `${plural(x.length, "row")} by components ${a + 1} and ${b + 1}. The column that weighs most in the two is ${at(longest, 0).text}.`,
    numbers: [
      ["Row", () => Array.from(pca.rows, (row) => rowName(lab.data, row))],
      [`Component ${a + 1}`, x],
      [`Component ${b + 1}`, y],
    ],
  };
}

/** A bar for each component, from 0 to 1. */
export function sharesPlot(
  id: string,
  title: string,
  axis: string,
  shares: number[],
  isKept: (k: number) => boolean,
  running?: number[],
): Plot {
  const x = range(1, shares.length + 1);
  return {
    id,
    title,
    x: { title: "component", domain: [0.4, shares.length + 0.6], whole: true },
    y: { title: axis, domain: [0, 1.05], times: 100 },
    legend: [running && { label: "running total", ink: "ink", symbol: "line" }],
    marks: [
      ...shares.map(
        (share, k) =>
          share >= 0 &&
          box({
            x: [k + 0.62, k + 1.38],
            y: [0, share],
            ink: isKept(k) ? "accent" : "muted",
            opacity: isKept(k) ? 0.7 : 0.35,
          }),
      ),
      running && curve({ x, y: running, ink: "ink", width: 1.5 }),
      running && dots({ x, y: running, ink: "ink", radius: 2.2 }),
    ],
    description: `${title}: ${shares
      .slice(0, 6)
      .map((share) => percent(share))
      .join(", ")}.`,
    numbers: [["Component", x], ["Share", shares], ...(running ? [["Running total", running] as const] : [])],
  };
}

export function screePlot(pca: Pca, isKept: (k: number) => boolean): Plot {
  const first = range(Math.min(20, pca.sd.length));
  return sharesPlot(
    "scree",
    "Scree plot",
    "% of variance",
    first.map((k) => shareOf(pca, k)),
    isKept,
    keptShares(pca).slice(1, first.length + 1),
  );
}

export function cloudPlot(
  lab: LabContext,
  { pca, table }: Result,
  { columns: [x = none, y = none, z = none], k }: NonNullable<Result["rebuilt"]>,
): Plot {
  const { centre, spread } = pca.scaling;
  const given = table.columns.map(({ name }) => gather(numbersOf(table, name), pca.rows));
  // The box is a cube in the units of the analysis, so that right angles look right.
  const reach =
    0.9 *
    Math.max(
      ...given.flatMap((values, j) => extent(values).map((end) => Math.abs(end - at(centre, j)) / at(spread, j))),
    );
  const axes = table.columns.map(
    ({ name }, j): Axis => ({
      title: name,
      domain: [at(centre, j) - reach * at(spread, j), at(centre, j) + reach * at(spread, j)],
    }),
  );
  const end = (component: number, side: number): Point3 =>
    range(3).map(
      (j) => at(centre, j) + side * at(pca.sd, component) * at(loadingsOf(pca, component), j) * at(spread, j),
    ) as unknown as Point3;
  const pointOf = (columns: ArrayLike<number>[], i: number): Point3 =>
    columns.map((values) => at(values, i)) as unknown as Point3;
  const [{ classes }, legend] = colouring(lab, pca.rows);
  const inks = ["accent", "warn", "right"] as const;
  const { yaw, pitch } = lab.options;
  return {
    id: "cloud",
    title: "Drag to turn",
    legend: [
      ...(classes ? legend : []),
      ...range(pca.sd.length).map((c) => ({ label: `PC${c + 1}`, ink: at(inks, c), symbol: "line" as const })),
    ],
    ...space(axes as [Axis, Axis, Axis], { yaw, pitch, to: lab.set }, [
      k < 3 &&
        x.length <= 500 &&
        rods(
          range(x.length).map((i) => [pointOf(given, i), pointOf([x, y, z], i)] as const),
          { ink: "muted", width: 1, opacity: 0.35 },
        ),
      beads({ x, y, z, classes }),
      ...range(pca.sd.length).map((c) =>
        rods([[end(c, -2), end(c, 2)]], { ink: at(inks, c), width: 3, inFront: true }),
      ),
    ]),
    description: `The points in three dimensions, as ${plural(k, "component")} ${k === 1 ? "has" : "have"} them. That keeps ${percent(keptShares(pca)[k])} of the variance.`,
    numbers: table.columns.map(({ name }, j) => [name, at([x, y, z], j)] as const),
  };
}
