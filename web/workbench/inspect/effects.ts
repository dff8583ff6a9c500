// What any model makes of its features: their importance, the dependence on one, and a map on two.
import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { axisTitle } from "../../data/dataset.ts";
import { ChalklineError } from "../../data/error.ts";
import { type Column, columnOf, isNumeric, type Table } from "../../data/table.ts";
import type { Importance, PartialDependence } from "../../engine/core.ts";
import type { Remote } from "../../engine/remote.ts";
import { labelAxis } from "../../labs/kit/plots/distributions.ts";
import { regionsIn } from "../../labs/kit/plots/maps.ts";
import { rankingPlot } from "../../labs/kit/plots/ranking.ts";
import type { Span } from "../../plot/geometry.ts";
import { dots } from "../../plot/marks/dots.ts";
import { curve } from "../../plot/marks/lines.ts";
import { borders, classWash, shadeOf, valueWash } from "../../plot/marks/regions.ts";
import type { Plot } from "../../plot/plot.ts";
import { clamp, evenlySpaced, extent, padded } from "../../plot/span.ts";
import { briefly } from "../../text/labels.ts";
import { figure, short } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import type { Some } from "../../view/blocks.ts";
import { chosenIn, columnsFor, fittedOf, type Job, learnerFor, metricOf, specOf, tableToFold } from "../assessment.ts";
import { isShare, valueText } from "../measures.ts";
import { metricName } from "../options.ts";
import { figurePanel, type Panel } from "../part.ts";
import { namedDots, positionsIn, scatterPlot } from "../points.ts";
import { typicalCase } from "../predict/case.ts";

/** The chosen model's, with numbers first, and the two of them that are on show. */
export function axesOf(job: Job): { columns: string[]; x: string; y: string } {
  const { analysis, options } = job;
  const used = columnsFor(analysis, specOf(job, chosenIn(job))).filter((name) => name !== analysis.target);
  const columns = [...new Set([...used.filter((name) => isNumeric(columnOf(analysis.train.table, name))), ...used])];
  const x = columns.find((name) => name === options.x) ?? columns[0] ?? "";
  const others = columns.filter((name) => name !== x);
  return { columns, x, y: others.find((name) => name === options.y) ?? others[0] ?? "" };
}

function requireFeatures(job: Job, count: number): void {
  if (axesOf(job).columns.length < count)
    throw new ChalklineError(
      "option",
      `This needs a model with ${count === 1 ? "a feature" : "two features"} or more.`,
    );
}

async function importanceOf(engine: Remote, job: Job): Promise<Importance[]> {
  const { spec } = await fittedOf(engine, job, chosenIn(job));
  const all = await job.analysis.figures.answer(["importance", spec, metricOf(job)], () =>
    engine.permutationImportance(tableToFold(job, spec), spec, metricOf(job), job.options.seed),
  );
  return all.toSorted((a, b) => (b.loss.value || 0) - (a.loss.value || 0));
}

const mostRanked = 20;

export async function importance(engine: Remote, job: Job): Promise<Some<Panel>> {
  requireFeatures(job, 1);
  const [all, metric] = [await importanceOf(engine, job), metricOf(job)];
  const bars = all.slice(0, mostRanked).map(({ column, loss }) => ({
    name: column,
    value: loss.value,
    error: loss.standardError,
    text: valueText(metric, Math.abs(loss.value) < 1e-12 ? 0 : loss.value),
  }));
  const axis = {
    title: `${metricName(metric)}: how much worse${isShare(metric) ? " (points)" : ""}`,
    ...(isShare(metric) && { times: 100 }),
  };
  const code = { part: "importance", values: { names: bars.map(({ name }) => name) } };
  const shown = all.length > mostRanked ? ` These are the first ${mostRanked} of ${all.length}.` : "";
  return [
    figurePanel(
      rankingPlot("importance", `What ${chosenIn(job).name} loses when a column is shuffled`, axis, bars),
      { wide: true, code },
      [
        {
          aside: `Each column in turn is shuffled among held-out rows, in five folds. This says what the model leans on to predict “${job.analysis.target}”, and not what causes it. Columns that are near copies share the credit.${shown}`,
        },
      ],
    ),
  ];
}

function dependencePlot(
  job: Job,
  column: string,
  classes: string[],
  { numbers: values, labels, means }: PartialDependence,
): Plot {
  const { data, target = "" } = job.analysis;
  const measure = learnerFor(chosenIn(job)).givesMargins ? "vote for" : "chance of";
  const x = labels.length > 0 ? range(labels.length) : values;
  const drawn = [...means.keys()].filter((k) => classes.length !== 2 || k === 1);
  const nameOf = (k: number): string =>
    classes.length > 0 ? `${measure} ${target} = ${classes[k]}` : `predicted ${target}`;
  const last = at(drawn, drawn.length - 1);
  const [low, high] = extent(at(means, last));
  return {
    id: "dependence",
    title: `How the prediction depends on ${column}`,
    x:
      labels.length > 0
        ? labelAxis(column, labels)
        : { title: axisTitle(data, column), domain: padded(extent(values), 0.03) },
    y: {
      title: classes.length > 2 ? `mean ${measure} each` : `mean ${nameOf(last)}`,
      domain: padded(extent(classes.length > 0 ? [0] : [], ...drawn.map((k) => at(means, k)))),
    },
    legend: classes.length > 2 ? classes.map((label, k) => ({ label: briefly(target, label), ink: k, symbol: k })) : [],
    marks: drawn.flatMap((k) => {
      const [y, ink] = [at(means, k), classes.length > 2 ? k : ("accent" as const)];
      return [
        labels.length === 0 && curve({ x, y, ink }),
        dots({
          x,
          y,
          ink,
          radius: labels.length > 0 ? 5 : 2.5,
          classes: classes.length > 2 ? y.map(() => k) : undefined,
        }),
      ];
    }),
    description: `As ${column} varies, the mean ${nameOf(last)} stays between ${figure(low, 3)} and ${figure(high, 3)}.`,
    numbers: [[column, labels.length > 0 ? labels : values], ...drawn.map((k) => [nameOf(k), at(means, k)] as const)],
  };
}

export async function dependence(engine: Remote, job: Job): Promise<Some<Panel>> {
  requireFeatures(job, 1);
  const { x } = axesOf(job);
  const { table, spec, fit, classifies } = await fittedOf(engine, job, chosenIn(job));
  const found = await job.analysis.figures.answer(["dependence", spec, x], () =>
    engine.partialDependence(table, fit.predictor, x),
  );
  const code = fit.classes.length <= 2 && {
    part: "dependence",
    values: {
      x,
      classifies,
      tried: found.labels.length > 0 ? found.labels : found.numbers,
      givesMargins: learnerFor(chosenIn(job)).givesMargins,
    },
  };
  return [
    figurePanel(dependencePlot(job, x, fit.classes, found), { wide: true, ...(code && { code }) }, [
      {
        aside: `${plural(found.rows, "training row")} are all given the same “${x}”, and their predictions averaged. Every other column keeps its values, even one that was derived from it.`,
      },
    ]),
  ];
}

export async function boundary(engine: Remote, job: Job): Promise<Some<Panel>> {
  requireFeatures(job, 2);
  const { analysis } = job;
  const { data, train, target = "", classes } = analysis;
  const { columns: used, x, y } = axesOf(job);
  const { fit, spec } = await fittedOf(engine, job, chosenIn(job));
  const [across, up] = [positionsIn(analysis, x), positionsIn(analysis, y, true)];
  const cells = { x: across.axis.domain, y: up.axis.domain, columns: 120, rows: 80 };
  const [xs, ys] = [evenlySpaced(cells.x, cells.columns), evenlySpaced(cells.y, cells.rows)];
  const others = Object.entries(
    await typicalCase(
      engine,
      analysis,
      train.table,
      used.filter((name) => name !== x && name !== y),
    ),
  );
  const columnOfCells = (name: string, cellAt: (cell: number) => number | string): Column => {
    const values = range(cells.columns * cells.rows).map(cellAt);
    return {
      name,
      values: typeof values[0] === "number" ? Float64Array.from(values as number[]) : (values as string[]),
    };
  };
  // A model may have no answer beyond the data, as a logarithm has none below 0.
  const within = (name: string, place: number | string): number | string =>
    typeof place === "string" ? place : clamp(place, ends.get(name) as Span);
  const ends = new Map([
    [x, extent(across.values)],
    [y, extent(up.values)],
  ]);
  const grid = (): Table => ({
    columns: [
      columnOfCells(x, (cell) => within(x, across.cellAt(at(xs, cell % cells.columns)))),
      columnOfCells(y, (cell) => within(y, up.cellAt(at(ys, Math.floor(cell / cells.columns))))),
      ...others.map(([name, value]) => columnOfCells(name, () => value)),
    ],
  });
  const made = await analysis.fits.answer(["map", spec, x, y], () => engine.predict(fit, grid()));
  const { values } = made;
  const plot = scatterPlot("boundary", analysis, x, y, classes.length > 0 ? target : "");
  const regions = {
    ...cells,
    inks: fit.classes.map((name) => classes.indexOf(name)),
    ...regionsIn(made, fit.classes.length),
  };
  const observed = columnOf(train.table, target).values as Float64Array;
  const span = values && extent(observed);
  const marks =
    values && span
      ? [
          valueWash({ ...cells, values }, padded(span)),
          namedDots(
            data,
            train.positions,
            { x: across.values, y: up.values, shades: observed.map((value) => 1.9 * shadeOf(value, padded(span))) },
            (i) => `${target} ${short(observed[i])}`,
          ),
        ]
      : [classWash(regions), ...plot.marks, borders(regions)];
  const held =
    others
      .slice(0, 10)
      .map(([name, value]) => `${name} = ${typeof value === "string" ? value : short(value)}`)
      .join(", ") + (others.length > 10 ? " and so on" : "");
  return [
    figurePanel(
      {
        ...plot,
        title: `What ${chosenIn(job).name} predicts for ${target}`,
        marks,
        ...(span && {
          legend: [{ label: `pale ${short(span[0], 3)} to deep ${short(span[1], 3)}`, ink: "accent", symbol: "area" }],
        }),
      },
      { wide: true },
      [
        others.length > 0 && {
          aside: `This is a slice, at ${held}. The points have other values of those, so one may lie on the wrong side and still be predicted rightly.`,
        },
      ],
    ),
  ];
}
