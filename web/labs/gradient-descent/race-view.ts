import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import type { View } from "../../lab/view.ts";
import type { Grid } from "../../plot/grid.ts";
import { heightMap } from "../../plot/marks/contours.ts";
import { marker, starShape } from "../../plot/marks/labels.ts";
import { curve, rule } from "../../plot/marks/lines.ts";
import { namedCurves } from "../../plot/marks/named-curves.ts";
import type { Ink } from "../../plot/pen.ts";
import type { Plot } from "../../plot/plot.ts";
import { evenlySpaced, extent, padded } from "../../plot/span.ts";
import { figure, grouped, percent } from "../../text/numbers.ts";
import { highlight, num, type Tex, tex } from "../../text/rich.ts";
import type { Section } from "../../view/blocks.ts";
import { rowOf } from "../kit/fits.ts";
import type { Result } from "./compute.ts";
import { valleyRace } from "./exports.ts";
import { contourPlot, curvePlot, startHandle } from "./loss-plots.ts";
import { type LabContext, type RunnerId, runners } from "./options.ts";
import {
  isTrapped,
  type Race,
  type Runner,
  rowsPerStep,
  rowsRead,
  shareDescended,
  stepsToArrive,
  targetOf,
} from "./race.ts";
import * as words from "./words.ts";

const inks: Record<RunnerId, Ink> = { all: "accent", stochastic: 0, batch: 2, momentum: 4, adam: 1 };
const shapeOf = ({ id }: Runner): number => Object.keys(runners).indexOf(id);

/** One that has ended stays where it stopped. */
const stepOf = ({ step }: Race, { run }: Runner): number => Math.min(step, run.steps);

function track(lab: LabContext, result: Result, race: Race, grid: Grid | undefined): Plot {
  const isFlat = grid && result.window.length === 1;
  const plain = isFlat ? curvePlot(lab, result, grid) : contourPlot(lab, result, grid);
  const pathOf = ({ run: { path } }: Runner): [Float64Array, Float64Array] => [
    at(path.theta, 0),
    path.theta[1] ?? path.loss,
  ];
  const [x, y] = pathOf(race.followed);
  return {
    ...plain,
    ...(result.curves && { title: `Loss of ${result.question?.plain ?? targetOf(lab)}` }),
    pending: !grid,
    legend: race.all.map(({ id }) => ({ label: runners[id], ink: inks[id], symbol: "line", term: id })),
    marks: [
      grid &&
        (isFlat
          ? curve({ x: evenlySpaced(grid.x, grid.columns), y: grid.values, ink: "muted", width: 2 })
          : heightMap({ grid })),
      ...race.geometry.minima.map(({ theta, loss }) =>
        marker({ at: [at(theta, 0), theta[1] ?? loss], shape: starShape }),
      ),
      ...race.all.flatMap((runner) => {
        const [[xs, ys], step, look] = [
          pathOf(runner),
          stepOf(race, runner),
          { ink: inks[runner.id], term: runner.id },
        ];
        return [
          curve({ x: xs.subarray(0, step + 1), y: ys.subarray(0, step + 1), width: 1.75, ...look }),
          marker({ at: [at(xs, step), at(ys, step)], shape: shapeOf(runner), radius: 4.5, ...look }),
        ];
      }),
      startHandle(lab, result, [at(x, 0), at(y, 0)]),
    ],
    description: `The paths of ${race.all.map(({ id }) => runners[id]).join(", ")} over the loss, as far as step ${race.step}.`,
    numbers: race.all.flatMap(({ id, run }) =>
      run.path.theta.map((values, j) => [`${runners[id]} ${words.thetaName(result, j)}`, values] as const),
    ),
  };
}

function lossPlot({ options: { byRows } }: LabContext, race: Race): Plot {
  const least = race.geometry.minima[0]?.loss ?? 0;
  const first = at(race.followed.run.path.loss, 0) - least || 1;
  const xOf = (runner: Runner): number[] =>
    Array.from(runner.run.path.step, (step) => (byRows ? rowsRead(race, runner, step) || Number.NaN : step));
  return {
    id: "losses",
    title: race.geometry.minima.length > 0 ? "Loss above the least (log scale)" : "Loss (log scale)",
    x: byRows
      ? { title: "rows read", domain: [1, Math.max(10, race.rows * race.last)], log: true }
      : { title: "step", domain: [0, Math.max(1, race.last)], whole: true },
    y: { title: "", domain: [first / 1e5, 3 * first], log: true },
    marks: race.all.flatMap((runner) => {
      const [x, y, end] = [
        xOf(runner),
        runner.run.path.loss.map((loss) => Math.max(loss - least, first / 1e6)),
        stepOf(race, runner) + 1,
      ];
      const look = { ink: inks[runner.id], term: runner.id };
      return [
        curve({ x, y, width: 1, opacity: 0.25, ink: look.ink }),
        curve({ x: x.slice(0, end), y: y.subarray(0, end), width: 1.75, ...look }),
      ];
    }),
    description: `The loss at step ${race.step}: ${race.all.map((each) => `${runners[each.id]} ${figure(each.run.path.loss[stepOf(race, each)])}`).join(", ")}.`,
    numbers: [["Step", range(race.last + 1)], ...race.all.map(({ id, run }) => [runners[id], run.path.loss] as const)],
  };
}

function coefficientPlot(race: Race, target: string, features: string[]): Plot {
  const { followed, geometry, landscape } = race;
  const { step: x, theta } = followed.run.path;
  const [paths, exact = []] = [theta.slice(1), geometry.minima[0]?.theta.slice(1)];
  const known = extent([0], exact);
  const [low, high] = extent([0], exact, ...paths);
  const room = 3 * (known[1] - known[0]);
  return {
    id: "coefficients",
    title: `${runners[followed.id]}: the coefficients for ${target}${landscape.standardize ? ", per standard deviation" : ""}`,
    x: { title: "step", domain: [0, Math.max(1, race.last)], whole: true },
    y: {
      title: "θ",
      domain: padded(room > 0 ? [Math.max(low, known[0] - room), Math.min(high, known[1] + room)] : [low, high]),
    },
    legend: [exact.length > 0 && { label: "exact solution", ink: "muted", symbol: "dashes" }],
    marks: [
      ...Array.from(exact, (y, j) => rule({ y, ink: j, dashed: true, width: 1 })),
      rule({ x: race.step, ink: "accent", width: 1, opacity: 0.5 }),
      ...namedCurves(paths.map((y, j) => ({ name: j < 8 ? at(features, j) : "", x, y, ink: j, width: 1.75 }))),
    ],
    description: `At step ${race.step}: ${paths.map((path, j) => `${features[j]} ${figure(path[stepOf(race, followed)], 3)}`).join(", ")}.`,
    numbers: [["Step", x], ["Intercept", at(theta, 0)], ...paths.map((path, j) => [at(features, j), path] as const)],
  };
}

function standings(race: Race): Section {
  const hasRows = race.table.columns.length > 0;
  const rows = race.all.map((runner) => {
    const steps = stepsToArrive(race, runner);
    const never =
      runner.run.stop === "diverged"
        ? "diverges"
        : isTrapped(race, runner)
          ? "local minimum"
          : `only ${percent(Math.floor(100 * shareDescended(race, runner)) / 100, 0)}`;
    return {
      term: runner.id,
      cells: [
        { content: runners[runner.id], ink: inks[runner.id], symbol: "line" as const },
        steps === undefined ? never : grouped(steps),
        ...(hasRows ? [steps === undefined ? "–" : grouped(rowsRead(race, runner, steps))] : []),
      ],
    };
  });
  const title = "To get 99 % of the way down";
  return {
    id: "standings",
    title,
    blocks: [{ table: { caption: title, head: ["", "Steps", ...(hasRows ? ["Rows read"] : [])], rows } }],
  };
}

function ruleOf(race: Race): Tex[] {
  const { followed } = race;
  const { id, how, run } = followed;
  const size = rowsPerStep(race, followed);
  const gradient = size < race.rows ? tex`\nabla J_{${size === 1 ? "one row" : `${size} rows`}}` : tex`\nabla J`;
  const rule = {
    sgd: [tex`\Theta \leftarrow \Theta - ${how.rate}\,${gradient}`],
    momentum: [tex`v \leftarrow 0.9\,v + \nabla J,\quad`, tex`\Theta \leftarrow \Theta - ${how.rate}\,v`],
    adam: [tex`\Theta \leftarrow \Theta - ${how.rate}\; \overline{\nabla J} \big/ \sqrt{\overline{(\nabla J)^2}}`],
  }[how.optimizer];
  return [
    tex`${`${runners[id]}:`}\quad`,
    ...rule,
    tex`\qquad ${highlight(id, tex`J = ${num(run.path.loss[stepOf(race, followed)], 5)}`)}`,
  ];
}

export function raceView(lab: LabContext, result: Result, race: Race, grid: Grid | undefined): View {
  const { features, table, landscape, question } = race;
  const predicted = question?.plain ?? targetOf(lab);
  const descents = race.all.map((runner) => ({
    name: `${runners[runner.id]}, to step ${stepOf(race, runner)}`,
    table,
    classNames: question?.named,
    spec: {
      model: landscape.loss === "log" ? ("logistic" as const) : ("linear" as const),
      ...({ formula: landscape.formula, standardize: landscape.standardize, solver: "descent" } as const),
      ...runner.how,
      steps: stepOf(race, runner),
      start: rowOf(runner.run.path.theta, 0),
    },
  }));
  return {
    tryThis: features ? words.tryThis.many : words.tryThis.race,
    stage: [
      features ? coefficientPlot(race, predicted, features) : track(lab, result, race, grid),
      standings(race),
      lossPlot(lab, race),
    ],
    player: { step: race.step, last: race.last, set: (step) => lab.set({ step }) },
    formula: [ruleOf(race)],
    notices: [{ tone: race.followed.run.stop === "diverged" ? "warn" : "info", text: words.howItEnds(race) }],
    sections: [
      { id: "batches", title: "Fewer rows at a step", blocks: [{ text: words.batches }] },
      { id: "optimisers", title: "Momentum and Adam", blocks: [{ text: words.momentum }] },
    ],
    ...(result.curves ? { models: descents } : { scripts: valleyRace(race) }),
    dropped: result.curves ? lab.data.ids.length - race.rows : 0,
    withoutData: !result.curves,
  };
}
