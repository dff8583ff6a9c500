import { at } from "../../core/lists.ts";
import { columnOf, levelsOf } from "../../data/table.ts";
import type { ColumnSummary } from "../../engine/core.ts";
import { rowTerm } from "../../plot/plot-group.ts";
import { clamp } from "../../plot/span.ts";
import { short } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import type { Cell, Section } from "../../view/blocks.ts";
import { buttons } from "../kit/controls/fields.ts";
import type { LabContext } from "./options.ts";

const perPage = 12;

/** Missing values go last either way. */
function sorted({ data, options: { sort, descending } }: LabContext, rows: number[]): number[] {
  if (!sort) return rows;
  const { values } = columnOf(data.table, sort);
  const ranks = new Map<unknown, number>(
    values instanceof Float64Array ? [] : levelsOf(values).map((level, rank) => [level, rank]),
  );
  const keys = values instanceof Float64Array ? values : values.map((label) => ranks.get(label) ?? Number.NaN);
  const key = (row: number): number =>
    Number.isNaN(keys[row]) ? Number.POSITIVE_INFINITY : at(keys, row) * (descending ? -1 : 1);
  return rows.toSorted((a, b) => key(a) - key(b) || a - b);
}

export function rowsSection(lab: LabContext, selected: number[]): Section {
  const { data, options } = lab;
  const last = Math.max(0, Math.ceil(selected.length / perPage) - 1);
  const page = Math.min(options.page, last);
  const heading = (name: string): Cell => {
    const down = options.sort === name;
    const press = (): void =>
      lab.set((now) => ({ sort: name, descending: now.sort === name && !now.descending, page: 0 }));
    return {
      content: buttons(name, [{ label: down ? `${name} ${options.descending ? "↓" : "↑"}` : name, down, press }]),
    };
  };
  const rows = sorted(lab, selected).slice(page * perPage, (page + 1) * perPage);
  const turn = (label: string, by: number) => ({
    label,
    disabled: page + by < 0 || page + by > last,
    press: () => lab.set((now) => ({ page: clamp(Math.min(now.page, last) + by, [0, last]) })),
  });
  return {
    id: "rows",
    title: selected.length < data.ids.length ? `The ${plural(selected.length, "selected row")}` : "The rows",
    wide: true,
    blocks: [
      {
        table: {
          caption: "The rows. Each heading sorts them.",
          head: ["Row", ...data.table.columns.map(({ name }) => heading(name))],
          rows: rows.map((row) => ({
            term: rowTerm(at(data.ids, row)),
            cells: [
              short(at(data.ids, row) + 1),
              ...data.table.columns.map(({ values }) =>
                values instanceof Float64Array ? short(values[row], 9) : (values[row] ?? "–"),
              ),
            ],
          })),
        },
      },
      {
        fields: [
          buttons("pages", [turn("Previous", -1), turn("Next", 1)], `Page ${short(page + 1)} of ${short(last + 1)}`),
        ],
      },
    ],
  };
}

const headings = {
  least: "Least",
  lowerQuartile: "1st quartile",
  median: "Median",
  mean: "Mean",
  upperQuartile: "3rd quartile",
  greatest: "Greatest",
  sd: "Std. dev.",
};

export function columnsSection({ data }: LabContext, summaries: ColumnSummary[]): Section {
  const commonest = ({ levels, counts, distinct }: ColumnSummary): string =>
    distinct > 6
      ? `${short(distinct)} different values`
      : levels.map((level, k) => `${level} (${short(counts[k])})`).join(", ");
  return {
    id: "columns",
    title: "The columns",
    wide: true,
    blocks: [
      {
        table: {
          caption: "A summary of each column",
          head: ["Column", "Unit", "Missing", ...Object.values(headings), "Values"],
          rows: summaries.map((summary) => {
            const { name, missing, spread } = summary;
            const numbers = (Object.keys(headings) as (keyof typeof headings)[]).map((key) =>
              spread ? short(spread[key], 4) : "",
            );
            return { cells: [name, data.units?.[name] ?? "", short(missing), ...numbers, commonest(summary)] };
          }),
        },
      },
    ],
  };
}
