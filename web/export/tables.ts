// Results as CSV and LaTeX.
import { range } from "d3-array";
import Papa from "papaparse";
import { at } from "../core/lists.ts";
import { gather, type Table } from "../data/table.ts";
import type { Remote } from "../engine/remote.ts";
import { learnerOf } from "../learners/all.ts";
import type { NumberColumn } from "../plot/plot.ts";
import { round } from "../text/numbers.ts";
import type { Model } from "./model.ts";

/** Text that a spreadsheet would take for a formula gets an apostrophe first. Numbers keep every digit. */
export function csvOf(columns: NumberColumn[]): string {
  const values = columns.map(([, cells]) => (typeof cells === "function" ? cells() : cells));
  const cell = (value: number | string | null | undefined): number | string =>
    value == null || Number.isNaN(value) ? "" : value;
  const rows = range(Math.max(0, ...values.map(({ length }) => length))).map((row) =>
    values.map((cells) => cell(cells[row])),
  );
  return `${Papa.unparse([columns.map(([name]) => name), ...rows], { escapeFormulae: /^'*[-=+@\t\r]/, newline: "\n" })}\n`;
}

export const columnsOf = ({ columns }: Table): NumberColumn[] => columns.map(({ name, values }) => [name, values]);

export async function predictionColumns(
  engine: Remote,
  { table, fit, state, classNames = fit.classes }: Model,
): Promise<NumberColumn[]> {
  const { rows, error } = fit.cases;
  const fitted = { columns: table.columns.map(({ name, values }) => ({ name, values: gather(values, rows) })) };
  const { values, codes = [], probabilities, scores, margins } = await engine.predict(fit, fitted);
  const start: NumberColumn[] = [["row", Array.from(rows, (row) => row + 1)], ...columnsOf(fitted)];
  if (values)
    return [
      ...start,
      ["predicted", values],
      ["residual", error.length > 0 ? error : values.map((value, i) => at(fit.cases.observed, i) - value)],
    ];
  const predicted: NumberColumn = ["predicted", Array.from(codes, (code) => classNames[code])];
  if (margins) return [...start, predicted, [`margin for ${classNames[1]}`, margins]];
  const kind = probabilities ? "probability" : (learnerOf(fit).scoresAre?.(state) ?? "score");
  const each = classNames.map(
    (name, k): NumberColumn => [
      `${kind} ${name}`,
      (probabilities ?? scores)?.filter((_, i) => i % fit.classes.length === k) ?? [],
    ],
  );
  return [...start, predicted, ...each];
}

export function descentColumns({ fit }: Model): NumberColumn[] {
  const { step = [], loss = [], theta = [], gradient = [] } = fit.descent?.run.path ?? {};
  const terms = fit.coefficients.filter(({ estimate }) => !Number.isNaN(estimate)).map(({ term }) => term);
  return [
    ["step", step],
    ["loss", loss],
    ...theta.map((values, j) => [`theta ${terms[j]}`, values] as const),
    ...gradient.map((values, j) => [`gradient ${terms[j]}`, values] as const),
  ];
}

const spelled: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "[": "{[}",
  "*": "{*}",
};

function latexCell(value: number | string | null | undefined): string {
  if (typeof value === "string")
    return value.replace(/\s+/g, " ").replace(/[\\^~<>|[*{}$&#_%]/g, (sign) => spelled[sign] ?? `\\${sign}`);
  if (value == null || Number.isNaN(value)) return "--";
  const { digits, exponent } = round(value, 4);
  const plain = digits.replace("−", "-").replaceAll(",", "{,}").replace("∞", "\\infty");
  return exponent === undefined ? `$${plain}$` : `$${plain} \\times 10^{${exponent}}$`;
}

export function latexTable(columns: NumberColumn[]): string {
  const values = columns.map(([, cells]) => (typeof cells === "function" ? cells() : cells));
  const line = (cells: (number | string | null | undefined)[]): string => `  ${cells.map(latexCell).join(" & ")} \\\\`;
  return [
    `\\begin{tabular}{${values.map((cells) => (typeof cells[0] === "string" ? "l" : "r")).join("")}}`,
    "  \\hline",
    line(columns.map(([name]) => name)),
    "  \\hline",
    ...range(values[0]?.length ?? 0).map((row) => line(values.map((cells) => cells[row]))),
    "  \\hline",
    "\\end{tabular}\n",
  ].join("\n");
}

const signs: Record<string, string> = { "≥": "\\ge", "≠": "\\ne", "×": "\\times" };

/** The formula under the plot, without the markup that ties it to the marks. It needs amsmath. */
export function latexFormula(lines: { tex: string }[][]): string {
  const plain = lines.map(
    (pieces) =>
      `  & ${pieces
        .map(({ tex }) =>
          tex
            .replace(/\\htmlData\{[^}]*\}/g, "")
            .replace(/\\textstyle/g, "")
            .replace(/[≥≠×]/g, (sign) => `\\ensuremath{${signs[sign]}}`),
        )
        .join(" ")}`,
  );
  return `\\begin{align*}\n${plain.join(" \\\\\n")}\n\\end{align*}\n`;
}
