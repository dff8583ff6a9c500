import { at } from "../../core/lists.ts";
import { namesAxis } from "../../labs/kit/plots/ranking.ts";
import { writing } from "../../plot/contents.ts";
import { newPath } from "../../plot/paths.ts";
import type { Mark, Plot } from "../../plot/plot.ts";

const written = (r: number): string =>
  Number.isNaN(r)
    ? "–"
    : r
        .toFixed(2)
        .replace(/^-0\.00$/, "0.00")
        .replace("-", "−");

/** The pairs that go together most closely, either way. */
export const strongestPairs = (names: string[], r: Float64Array[]): { first: string; second: string; text: string }[] =>
  names
    .flatMap((second, j) => names.slice(0, j).map((first, k) => ({ first, second, value: at(at(r, j), k) })))
    .filter(({ value }) => !Number.isNaN(value))
    .sort((a, b) => Math.abs(b.value) - Math.abs(a.value))
    .slice(0, 8)
    .map(({ value, ...pair }) => ({ ...pair, text: written(value) }));

/** The lower triangle, with each column named at its top, where there is room for a long name. */
export function correlationPlot(names: string[], r: Float64Array[]): Plot {
  const cells = names.flatMap((_, j) => names.slice(0, j).map((__, k) => ({ j, k, value: at(at(r, j), k) })));
  const hasNames = names.length <= 30;
  const describe = (i: number): string =>
    `${names[at(cells, i).k]} and ${names[at(cells, i).j]}: r = ${written(at(cells, i).value)}`;
  const squares: Mark = {
    unclipped: true,
    contents: writing(...cells.map((_, i) => describe(i))),
    targets: {
      name: "pairs",
      x: cells.map(({ k }) => k),
      y: cells.map(({ j }) => -j),
      ids: cells.map((_, i) => i),
      whole: true,
      reach: 16,
      termOf: (i) => `pair${i}`,
      describe,
    },
    draw(pen) {
      const [wide, high] = [pen.frame.x(1) - pen.frame.x(0), pen.frame.y(0) - pen.frame.y(1)];
      for (const { j, k, value } of cells) {
        const [x, y] = pen.pixel([k, -j]);
        const square = newPath();
        square.rect(x - wide / 2 + 0.5, y - high / 2 + 0.5, wide - 1, high - 1);
        pen.fill(square, "paper");
        pen.fill(square, value < 0 ? 4 : 1, 0.04 + 0.6 * (Math.abs(value) || 0));
        if (wide > 2.7 * pen.em && high > 1.05 * pen.em) pen.write(written(value), [x, y], { bare: true });
      }
      for (const [k, name] of hasNames ? names.slice(0, -1).entries() : []) {
        const [x, y] = pen.pixel([k - 0.45, -k]);
        pen.write(name, [x, y], { align: "left", ink: "muted" });
      }
    },
  };
  const [strongest] = strongestPairs(names, r);
  return {
    id: "correlations",
    title: "Correlations",
    x: { domain: [-0.5, names.length - 0.5] },
    y: hasNames ? namesAxis(names) : { domain: [0.4 - names.length, 0.6] },
    legend: [
      { label: "rise together", ink: 1, symbol: "area" },
      { label: "one falls as the other rises", ink: 4, symbol: "area" },
    ],
    marks: [squares],
    description: `Correlations of ${names.length} columns.${strongest ? ` None is stronger than that of ${strongest.first} and ${strongest.second}, ${strongest.text}.` : ""}`,
    numbers: [["Column", names], ...names.map((name, j) => [name, at(r, j)] as const)],
  };
}
