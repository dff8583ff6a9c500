import { range } from "d3-array";
import { asCode } from "../../code/values.ts";
import { at } from "../../core/lists.ts";
import { sampleFields } from "../../labs/kit/controls/fields.ts";
import { grouped, short } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import type { Field, TextTable } from "../../view/blocks.ts";
import { type Analysis, targetOf } from "../analysis.ts";
import { fillings } from "../gaps.ts";
import type { LabContext } from "../options.ts";
import { changing, menu, obstacleAt, type Part } from "../part.ts";
import { columnsTable, setTarget } from "./columns.ts";

export function targetMenu(lab: LabContext): Field {
  const target = targetOf(lab.data) ?? "";
  const names = lab.data.table.columns.map(({ name }) => name);
  return menu("target", "Predict", target ? names : ["", ...names], target, (name) => setTarget(lab, name));
}

function firstRows({ train: { table, positions }, data }: Analysis): TextTable {
  const cell = (value: number | string | null | undefined): string =>
    typeof value === "string" ? value.slice(0, 40) : short(value ?? undefined);
  return {
    caption: "The first rows",
    head: ["Row", ...table.columns.map(({ name }) => name)],
    rows: range(Math.min(6, positions.length)).map((row) => ({
      cells: [grouped(at(data.ids, at(positions, row)) + 1), ...table.columns.map(({ values }) => cell(values[row]))],
    })),
  };
}

export const table: Part = {
  tryThis: "Say what to predict, check each column, and derive new ones.",

  controls: (lab, { analysis }) => [
    lab.dataField(),
    { ...targetMenu(lab), remark: obstacleAt(analysis, "target") },
    changing(lab, "filter", { example: "age >= 18 & !is.na(income)", remark: obstacleAt(analysis, "filter") }),
    changing(lab, "gaps", {
      remark: lab.options.gaps === "drop" ? undefined : { tone: "info", text: fillings[lab.options.gaps] },
    }),
    ...sampleFields(lab),
  ],

  async study(engine, { analysis }) {
    const { kept, train, test, data } = analysis;
    // The test rows stay sealed here too.
    const { table: summarised, positions } = test ? train : kept;
    const summaries = await analysis.figures.answer(["summaries"], () => engine.summarize(summarised));
    const count = plural(positions.length, test ? "training row" : "row");
    const { length: left } = kept.positions;
    const filtered =
      left < data.ids.length ? ` (${grouped(left)} of ${plural(data.ids.length, "row")} are in use)` : "";
    const rows = test ? "train" : "table";
    return (_, lab) => [
      {
        id: "columns",
        title: `${count}, ${plural(summaries.length, "column")}${filtered}`,
        wide: true,
        blocks: [{ table: columnsTable(analysis, summaries, lab) }],
        code: { part: "columns", values: { rows: asCode(rows) } },
      },
      {
        id: "rows",
        title: analysis.test ? "The first training rows" : "The first rows",
        wide: true,
        blocks: [{ table: firstRows(analysis) }],
        code: { part: "first rows" },
      },
    ];
  },
};
