import { at, type Numbers } from "../../core/lists.ts";
import { columnOf } from "../../data/table.ts";
import { briefly } from "../../text/labels.ts";
import { figure, grouped, percent, short } from "../../text/numbers.ts";
import type { Cell, Section, TextTable } from "../../view/blocks.ts";
import { sharesPlot } from "../kit/plots/distributions.ts";
import type { Result } from "./compute.ts";
import { inksIn } from "./plots.ts";

const headOf = (result: Result, corner: string): Cell[] => [
  corner,
  ...result.fit.classes.map((name, k) => ({
    content: briefly(result.plane.target, name),
    ink: at(inksIn(result), k),
    symbol: at(inksIn(result), k),
  })),
];

export function ruleTable(result: Result): TextTable {
  const {
    plane,
    counts,
    row,
    working: { priors, factors, products, probed },
  } = result;
  const line = (term: string, name: string, values: Numbers) => ({
    term,
    cells: [name, ...Array.from(values, (value) => (value === 0 ? "0" : figure(value, 3)))],
  });
  const nameOf = (name: string, j: number): string => {
    if (counts[j]) return `× share with ${row.columns[j]?.values[0]}`;
    return name === "" ? "× density" : `× ${plane.features[j] ?? "its copy"}`;
  };
  return {
    caption: "Bayes’ rule",
    head: headOf(result, plane.target),
    rows: [
      line("prior", "Prior", priors),
      ...factors.map(({ name, values }, j) => line("density", nameOf(name, j), values)),
      line("product", "= product", products),
      {
        term: "posterior",
        cells: [
          { strong: "Posterior" },
          ...Array.from(probed.probabilities ?? [], (share) => ({ strong: percent(share) })),
        ],
      },
    ],
  };
}

export const countSections = (result: Result, laplace: number): Section[] =>
  result.counts.flatMap(({ feature, rows, columns, counts, columnTotals, byClass }, j) => {
    const [chosen] = columnOf(result.row, feature).values;
    const places = result.fit.classes.map((name) => columns.indexOf(name));
    const plus = (count: number | undefined, times: number): string =>
      `${grouped(count ?? 0)}${laplace > 0 ? ` + ${short(laplace * times)}` : ""}`;
    const lines = rows.map((label, i) => ({
      ...(label === chosen && { term: "density" }),
      cells: [label, ...places.map((k) => plus(counts[k]?.[i], 1))].map((text) =>
        label === chosen ? { strong: text } : text,
      ),
    }));
    const total = { cells: ["All", ...places.map((k) => plus(columnTotals[k], rows.length))] };
    const table = {
      caption: `Counts of ${feature} in each class`,
      head: headOf(result, feature),
      rows: [...lines, total],
    };
    const shares = sharesPlot(`shares${j + 1}`, result.plane.target, feature, byClass);
    return [
      { id: `counts${j + 1}`, title: `Counts of ${feature}`, blocks: [{ table }] },
      { id: `shares${j + 1}`, title: `Shares of ${feature}, before anything is added`, blocks: [{ plots: [shares] }] },
    ];
  });
