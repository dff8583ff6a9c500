import { least } from "d3-array";
import { at } from "../../core/lists.ts";
import { gather } from "../../data/table.ts";
import type { Span } from "../../plot/geometry.ts";
import { gridOf } from "../../plot/grid.ts";
import { box } from "../../plot/marks/areas.ts";
import { dots } from "../../plot/marks/dots.ts";
import { handle } from "../../plot/marks/handle.ts";
import { marker, starShape } from "../../plot/marks/labels.ts";
import { rule } from "../../plot/marks/lines.ts";
import { namedCurves } from "../../plot/marks/named-curves.ts";
import { beads, mesh } from "../../plot/marks/solids.ts";
import type { Plot } from "../../plot/plot.ts";
import { space } from "../../plot/space.ts";
import { along, clamp, extent, padded } from "../../plot/span.ts";
import { percent, short } from "../../text/numbers.ts";
import { classKey } from "../kit/plots/classes.ts";
import { lossPlaces, type Result, type Trial, tried } from "./compute.ts";
import { costs, gammas, type LabContext } from "./options.ts";

export function lossPlot({ data }: LabContext, { margins, losses, report, fit }: Result): Plot {
  return {
    id: "hinge",
    title: "What each point pays",
    x: { title: "y · f(x)", domain: extent(lossPlaces) },
    y: { title: "loss", domain: [-0.3, 4] },
    marks: [
      box({ x: [-1, 1], ink: "muted", opacity: 0.08, term: "kerbs" }),
      rule({ x: 0, ink: "muted", width: 1 }),
      ...namedCurves([
        { name: "hinge", x: lossPlaces, y: losses.hinge, ink: "warn", width: 2, term: "slack" },
        { name: "log loss", x: lossPlaces, y: losses.log, ink: "muted", width: 1.5, dashed: true },
      ]),
      dots({
        x: margins,
        y: report.slacks,
        classes: fit.cases.observed,
        ids: Array.from(fit.cases.rows, (row) => at(data.ids, row)),
        radius: 3.5,
      }),
    ],
    description: "The hinge loss is 0 for a point that is clear of the street. The log loss is never quite 0.",
    numbers: [
      ["y · f(x)", margins],
      ["Hinge loss", report.slacks],
    ],
  };
}

export function liftPlot(
  lab: LabContext,
  { plane, points: [x, y], report, fit }: Result,
  { values }: NonNullable<Result["lift"]>,
): Plot {
  const { yaw, pitch, height } = lab.options;
  const [across, up, top] = [padded(extent(x)), padded(extent(y)), padded([0, extent(values)[1]])];
  const [z, classes, [b = 0, u = 0, v = 0, w = 0]] = [
    values.map((value) => height * value),
    fit.cases.observed,
    report.theta,
  ];
  const sheet = gridOf(
    { x: across, y: up, columns: 13, rows: 13 },
    (cell) => (-height * (b + u * along(across, (cell % 13) / 12) + v * along(up, Math.floor(cell / 13) / 12))) / w,
  );
  const { support } = report;
  return {
    id: "space",
    title: "Lifted by the squared distance (drag to turn)",
    legend: classKey(plane.classes?.names ?? []),
    ...space(
      [
        { title: plane.features[0], domain: across },
        { title: at(plane.features, 1), domain: up },
        { title: "squared distance", domain: top },
      ],
      { yaw, pitch, to: lab.set },
      [
        height > 0 && w !== 0 && mesh({ grid: sheet, z: top, facets: 12, ink: "muted", opacity: 0.16, term: "model" }),
        beads({ x, y, z, classes }),
        beads({
          x: gather(x, support),
          y: gather(y, support),
          z: gather(z, support),
          ink: "ink",
          radius: 5.5,
          hollow: true,
          term: "support",
        }),
      ],
    ),
    description: `The points, each raised by its squared distance from the middle. The best plane leaves ${percent(fit.cases.mistakes.length / fit.n)} on the wrong side.`,
    numbers: [
      [plane.features[0], x],
      [at(plane.features, 1), y],
      ["Squared distance", values],
    ],
  };
}

export const bestOf = (trials: Trial[]): Trial | undefined => least(trials, ({ error }) => error);

/** From halfway to the value before, to halfway to the next, on a log scale. */
function cellOf(values: number[], value: number): Span {
  const i = values.indexOf(value);
  const [before, after] = [
    values[i - 1] ?? value ** 2 / at(values, 1),
    values[i + 1] ?? value ** 2 / at(values, i - 1),
  ];
  return [Math.sqrt(before * value), Math.sqrt(after * value)];
}

export function tuningPlot(lab: LabContext, trials: Trial[] = [], pending: boolean): Plot {
  const { cost, gamma } = lab.options;
  const [best, [low, high]] = [bestOf(trials), extent(trials.map(({ error }) => error))];
  const spanOf = (values: number[]): Span => extent(...values.map((value) => cellOf(values, value)));
  const tidied = (value: number, span: Span): number => Number(clamp(value, span).toPrecision(2));
  const known = trials.filter(({ error }) => error >= 0);
  return {
    id: "tuning",
    title: "Cross-validated % wrong",
    x: { title: "γ", domain: spanOf(tried.gammas), log: true },
    y: { title: "cost C", domain: extent(spanOf(tried.costs), [cost]), log: true },
    pending,
    marks: [
      ...known.map((each) =>
        box({
          x: cellOf(tried.gammas, each.gamma),
          y: cellOf(tried.costs, each.cost),
          ink: "warn",
          opacity: 0.5 * Math.sqrt((each.error - low) / (high - low) || 0),
          label: each === best ? [] : [short(Math.round(100 * each.error))],
        }),
      ),
      best && marker({ at: [best.gamma, best.cost], shape: starShape, radius: 5 }),
      handle({
        name: "setting",
        at: [gamma, cost],
        description: `γ ${short(gamma, 2)}, cost ${short(cost, 2)}`,
        move: ([x, y]) => lab.set({ gamma: tidied(x, gammas), cost: tidied(y, costs) }),
      }),
    ],
    description: best
      ? `The cross-validated error over γ and the cost. It is least, ${percent(best.error)}, at γ = ${best.gamma} and a cost of ${best.cost}.`
      : "The cross-validated errors are not known yet.",
    numbers: [
      ["γ", trials.map((each) => each.gamma)],
      ["Cost", trials.map((each) => each.cost)],
      ["Share wrong", trials.map((each) => each.error)],
    ],
  };
}
