// Each way to look at the training rows.
import { at } from "../../core/lists.ts";
import { axisTitle } from "../../data/dataset.ts";
import { attempt, isFault } from "../../data/error.ts";
import { columnOf, isNumeric, pick } from "../../data/table.ts";
import type { Association, BoxPlot, Contingency } from "../../engine/core.ts";
import type { Remote } from "../../engine/remote.ts";
import { boxPlot, histogramPlot, sharesPlot } from "../../labs/kit/plots/distributions.ts";
import { rankingPlot } from "../../labs/kit/plots/ranking.ts";
import type { Plot } from "../../plot/plot.ts";
import { figure, grouped, percent, short } from "../../text/numbers.ts";
import type { Some, TextTable } from "../../view/blocks.ts";
import type { Analysis } from "../analysis.ts";
import type { Options } from "../options.ts";
import { faultPanel, figurePanel, type Panel } from "../part.ts";
import { scatterPlot } from "../points.ts";
import { correlationPlot, strongestPairs } from "./correlations.ts";

export interface Chosen {
  x: string;
  y: string;
  /** "" for none. */
  group: string;
}

type Chart = (engine: Remote, analysis: Analysis, chosen: Chosen, options: Options) => Promise<Some<Panel>>;

export const perPage = 6;

const columnsOf = ({ train }: Analysis, ...names: string[]) => pick(train.table, ...names.filter(Boolean));

const boxTable = (group: string, boxes: BoxPlot[]): TextTable => ({
  caption: "Each group’s summary",
  head: [group, "Rows", "Mean", "SD", "Least", "Lower quartile", "Median", "Upper quartile", "Greatest"],
  rows: boxes.map(({ group: name, n, spread: s }) => ({
    cells: [
      name || "All",
      grouped(n),
      ...[s.mean, s.sd].map((value) => figure(value)),
      ...[s.least, s.lowerQuartile, s.median, s.upperQuartile, s.greatest].map((value) => short(value, 5)),
    ],
  })),
});

function countTable(
  x: string,
  group: string,
  { rows, columns, counts, shares, rowTotals, columnTotals, rowShares, n }: Contingency,
): TextTable {
  const inner = group ? columns : [];
  const cell = (count: number | undefined, share: number | undefined): string =>
    `${grouped(count ?? 0)} (${percent(share)})`;
  return {
    caption: "Counts and shares",
    head: [x, ...inner.map((name) => `${group} = ${name}`), "Rows (of all)"],
    rows: [
      ...rows.map((name, i) => ({
        cells: [name, ...inner.map((_, k) => cell(counts[k]?.[i], shares[k]?.[i])), cell(rowTotals[i], rowShares[i])],
      })),
      { cells: ["All", ...inner.map((_, k) => grouped(at(columnTotals, k))), grouped(n)] },
    ],
  };
}

async function againstTarget(
  engine: Remote,
  analysis: Analysis,
  { feature, correlation, hasSign }: Association,
): Promise<Plot> {
  const { target = "", classes, data, train } = analysis;
  const [id, table] = [`feature-${feature}`, columnsOf(analysis, feature, target)];
  const drawn = async (): Promise<Plot> => {
    if (!isNumeric(columnOf(train.table, feature)))
      return classes.length > 0
        ? sharesPlot(id, feature, target, await engine.contingency(table, feature, target))
        : boxPlot(id, target, feature, await engine.boxPlots(table, target, feature));
    if (classes.length === 0) return scatterPlot(id, analysis, feature, target, "");
    const boxes = await engine.boxPlots(table, feature, target);
    return boxPlot(id, axisTitle(data, feature), target, boxes, (k) => classes.indexOf(at(boxes, k).group));
  };
  const strength = Number.isNaN(correlation)
    ? ""
    : `: ${hasSign ? "r =" : "strength"} ${figure(Number(correlation.toFixed(2)), 2)}`;
  return { ...(await drawn()), title: feature + strength, legend: [] };
}

const target: Chart = async (engine, analysis, _, { page }) => {
  const { features, target: name = "", classes } = analysis;
  const all = await analysis.figures.answer(["associations"], () =>
    engine.associations(columnsOf(analysis, ...features, name), name),
  );
  const ranked = all.toSorted((a, b) => (Math.abs(b.correlation) || 0) - (Math.abs(a.correlation) || 0));
  const isRanked = all.some(({ correlation }) => !Number.isNaN(correlation));
  const first = perPage * (Math.min(page, Math.ceil(ranked.length / perPage)) - 1);
  const shown = ranked.slice(first, first + perPage);
  const plots = await Promise.all(shown.map((each) => attempt(againstTarget(engine, analysis, each))));
  const names = shown.map(({ feature }) => feature);
  return [
    {
      id: "features",
      title: `Against ${name}: features ${first + Math.min(1, shown.length)} to ${first + shown.length} of ${ranked.length}${isRanked ? ", the most correlated first" : ""}`,
      wide: true,
      blocks: [
        classes.length > 0 && {
          key: classes
            .slice(0, 12)
            .map((label, ink) => ({ label: `${name} = ${label}`, ink, symbol: "area" as const })),
        },
        { plots: plots.flatMap((plot) => (isFault(plot) ? [] : plot)) },
        ...plots.flatMap((plot) => (isFault(plot) ? { aside: plot.fault } : [])),
        {
          aside:
            "The correlation r goes from −1 to 1, with two labels as 0 and 1. With more labels there is no direction, only a strength from 0 to 1.",
        },
      ],
      code: { part: "against target", values: { names, target: name } },
    },
  ];
};

const histogram: Chart = async (engine, analysis, { x, group }, { bins }) => {
  const found = await engine.histogram(columnsOf(analysis, x, group), x, group, bins);
  const breaks = found.breaks.map((value) => Number(value.toPrecision(12)));
  const code = { part: "histogram", values: { x, group, breaks } };
  return [figurePanel(histogramPlot("histogram", axisTitle(analysis.data, x), group, found), { wide: true, code })];
};

const boxes: Chart = async (engine, analysis, { x, group }) => {
  const found = await engine.boxPlots(columnsOf(analysis, x, group), x, group);
  const code = { part: "boxes", values: { x, group } };
  return [
    figurePanel(boxPlot("boxes", axisTitle(analysis.data, x), group, found), { wide: true, code }),
    {
      id: "groups",
      title: group ? `${x} in each group` : x,
      wide: true,
      blocks: [{ table: boxTable(group, found) }],
      code: { ...code, part: "groups" },
    },
  ];
};

const counts: Chart = async (engine, analysis, { x, group }) => {
  const found = await engine.contingency(columnsOf(analysis, x, group), x, group);
  const bars = found.rows.map((name, i) => ({
    name,
    value: at(found.rowTotals, i),
    text: grouped(at(found.rowTotals, i)),
  }));
  return [
    {
      id: "counts",
      title: group ? `${group} within each ${x}` : `Counts of ${x}`,
      wide: true,
      blocks: [{ table: countTable(x, group, found) }],
      code: { part: "counts", values: { x, group } },
    },
    figurePanel(
      group
        ? sharesPlot("shares", x, group, found)
        : rankingPlot("shares", `Rows with each ${x}`, { title: "rows", whole: true }, bars),
      { wide: true, code: { part: "shares", values: { x, group } } },
    ),
  ];
};

const scatter: Chart = async (_, analysis, { x, y, group }) => [
  figurePanel(scatterPlot("scatter", analysis, x, y, group), {
    wide: true,
    code: { part: "scatter", values: { x, y, group } },
  }),
];

const correlations: Chart = async (engine, analysis) => {
  const names = [...analysis.features, ...(analysis.target ? [analysis.target] : [])]
    .filter((name) => isNumeric(columnOf(analysis.train.table, name)))
    .slice(0, 120);
  if (names.length < 2)
    return [faultPanel("correlations", "Correlations", { fault: "Correlations need two columns of numbers." })];
  const r = await engine.correlations(columnsOf(analysis, ...names));
  const rows = strongestPairs(names, r).map(({ first, second, text }) => ({ cells: [`${first} and ${second}`, text] }));
  const code = { part: "correlations", values: { names } };
  return [
    figurePanel(correlationPlot(names, r), { wide: true, code }),
    {
      id: "pairs",
      title: "The closest pairs",
      blocks: [{ table: { caption: "The closest pairs", head: ["Columns", "r"], rows } }],
      code,
    },
  ];
};

export const charts: Record<Options["chart"], Chart> = { target, histogram, boxes, counts, scatter, correlations };
