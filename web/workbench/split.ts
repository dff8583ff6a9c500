import { range } from "d3-array";
import { at } from "../core/lists.ts";
import { noEdits } from "../data/edits.ts";
import { enforce } from "../data/limits.ts";
import { ownSource } from "../data/own.ts";
import { type Column, pick, rowCount, type Table } from "../data/table.ts";
import { rName, rText } from "../engine/formulas.ts";
import { buttons, seedField } from "../labs/kit/controls/fields.ts";
import { namesAxis } from "../labs/kit/plots/ranking.ts";
import { box } from "../plot/marks/areas.ts";
import type { Plot } from "../plot/plot.ts";
import { grouped } from "../text/numbers.ts";
import { plural } from "../text/rich.ts";
import type { Field, Notice } from "../view/blocks.ts";
import { type Analysis, ancestorsOf, type Rows, targetOf, unusedOf } from "./analysis.ts";
import type { Job } from "./assessment.ts";
import { aligned } from "./new-rows.ts";
import type { LabContext, Options } from "./options.ts";
import { change, changing, figurePanel, obstacleAt, type Part } from "./part.ts";

export const openings = (count: number): string =>
  count === 0
    ? "They have never been opened."
    : `They have been opened ${count === 1 ? "once" : count === 2 ? "twice" : `${count} times`}.`;

/** Opens the test rows, or says that they are open. */
export function sealField(lab: LabContext, { analysis }: Job, also: Partial<Options> = {}): Field | false {
  const { sealed, opened } = lab.options;
  const open = (): void => lab.set((now) => (now.sealed ? { ...also, sealed: false, opened: now.opened + 1 } : {}));
  const advice =
    opened > 1 ? " Whatever you chose after a look, they have helped to choose, so their figure is too hopeful." : "";
  const remark: Notice = { tone: opened > 1 ? "warn" : "info", text: openings(opened) + advice };
  return (
    !!analysis.test && {
      ...buttons("sealed", [
        { label: sealed ? "Open the test rows" : "The test rows are open", disabled: !sealed, press: open },
      ]),
      remark,
    }
  );
}

/** The two files become one table, with a column that says which each row came from. */
function withTestFile(lab: LabContext, { data, target, features }: Analysis, given: Table, title: string): void {
  const derived = data.setup?.derived?.map(({ name }) => name) ?? [];
  const names = data.uncoded.columns.map(({ name }) => name).filter((name) => !derived.includes(name));
  const needed = ancestorsOf(data, [...features, ...(target ? [target] : [])]);
  const [first, second] = [
    pick(data.uncoded, ...names),
    aligned(
      data.uncoded,
      given,
      title,
      names,
      names.filter((name) => needed.includes(name)),
    ),
  ];
  const rows = rowCount(first) + rowCount(second);
  enforce("rows", rows, "The two files have");
  enforce("cells", rows * (names.length + 1), "The two files have");
  let from = "file";
  while (data.table.columns.some(({ name }) => name === from)) from += "_";
  const joined = first.columns.map(({ name, values }, j): Column => {
    const cells = [...values, ...at(second.columns, j).values];
    return {
      name,
      values: values instanceof Float64Array ? Float64Array.from(cells as number[]) : (cells as (string | null)[]),
    };
  });
  const origin = { name: from, values: range(rows).map((row) => (row < rowCount(first) ? "first" : "second")) };
  const { file: _, ...setup } = { ...data.setup, ...(target && { target }), unused: [...unusedOf(data), from] };
  const { code: __, ...options } = lab.options as LabContext["options"] & { code?: boolean };
  const isFirst = `${rName(from)} == ${rText("first")}`;
  // What was pinned before has seen only the first file, and must stay so.
  const pins = options.pins.map(({ setup: { file: _, ...own }, ...pin }) => {
    const [filter, then] = [String(pin.options.filter ?? "").trim(), { ...data, setup: own }];
    const predicted = targetOf(then);
    return {
      ...pin,
      options: { ...pin.options, filter: filter ? `${isFirst} & (${filter})` : isFirst },
      setup: { ...own, ...(predicted && { target: predicted }), unused: [...unusedOf(then), from] },
    };
  });
  lab.useData(
    ownSource(`${data.title} + ${title}`, { columns: [...joined, origin] }),
    { ...options, pins, split: "condition", condition: isFirst, sealed: true, opened: 0 },
    { ...noEdits, setup },
  );
}

/** A homework names a number of rows more often than a share. */
function countFields(lab: LabContext, { train, test }: Analysis): Field[] {
  if (!test) return [];
  const all = train.positions.length + test.positions.length;
  const field = (id: string, label: string, { positions }: Rows, tested: (count: number) => number): Field => ({
    id,
    label,
    kind: "number",
    half: true,
    min: Math.ceil(all / 100),
    max: Math.floor(0.99 * all),
    step: 1,
    value: positions.length,
    set: (count) => change(lab, { share: tested(count) / all }),
  });
  return [
    field("training-rows", "Rows to train on", train, (count) => all - count),
    field("test-rows", "Rows to test on", test, (count) => count),
  ];
}

/** Each fold's turn as a row of blocks, as wide as they have rows. */
function turnsPlot({ train, test, folds }: Analysis): Plot {
  const sizes: number[] = [];
  for (const fold of folds) sizes[fold] = (sizes[fold] ?? 0) + 1;
  const turns = sizes.slice(0, 20);
  const [n, all] = [train.positions.length, train.positions.length + (test?.positions.length ?? 0)];
  const strip = (row: number, x: [number, number], ink: number | "muted", label: string) =>
    box({ x, y: [-row - 0.42, 0.42 - row], ink, opacity: ink === "muted" ? 0.14 : 0.4, label: label ? [label] : [] });
  const sealed = (row: number, label = "") => test && strip(row, [n + all / 200, all], 2, label);
  let start = 0;
  return {
    id: "turns",
    title: "What each row is for",
    x: { title: "rows, in the order in which they were dealt", domain: [0, all], whole: true },
    y: namesAxis([...turns.map((_, k) => `Turn ${k + 1}`), "The model"]),
    legend: [
      { label: "fitted to", ink: "muted", symbol: "area" },
      { label: "held out", ink: 0, symbol: "area" },
      test && { label: "test rows", ink: 2, symbol: "area" },
    ],
    marks: [
      ...turns.flatMap((size, k) => {
        start += size;
        return [strip(k, [0, n], "muted", ""), strip(k, [start - size, start], 0, grouped(size))];
      }),
      strip(turns.length, [0, n], "muted", plural(n, "training row")),
      sealed(turns.length, plural(all - n, "test row")),
    ],
    description: `${plural(n, "training row")} in ${plural(sizes.length, "fold")}, and ${plural(all - n, "test row")}.`,
    numbers: [
      ["Fold", sizes.map((_, k) => k + 1)],
      ["Rows", sizes],
    ],
  };
}

export const split: Part = {
  tryThis: "Keep some rows back for one look at the end. Folds let you choose without them.",

  controls(lab, job) {
    const { analysis } = job;
    const { split: how, leaveOneOut } = lab.options;
    return [
      changing(lab, "split"),
      ...(how === "none" || how === "condition" ? [] : [changing(lab, "share"), ...countFields(lab, analysis)]),
      how === "condition" &&
        changing(lab, "condition", { example: "year < 2009", remark: obstacleAt(analysis, "condition") }),
      {
        id: "second-file",
        label: "Test on a second file…",
        kind: "open",
        take: async (table, title) => [void withTestFile(lab, analysis, table, title)],
      },
      !leaveOneOut && lab.field("folds"),
      lab.field("leaveOneOut", { remark: obstacleAt(analysis, "leaveOneOut") }),
      seedField(lab.options.seed, (seed) => change(lab, { seed })),
      {
        ...buttons("deal", [{ label: "Deal again", press: () => change(lab, ({ seed }) => ({ seed: seed + 1 })) }]),
        half: true,
      },
      sealField(lab, job),
    ];
  },

  async study(_, { analysis }) {
    const { kept, train, test, target } = analysis;
    const unusable = kept.positions.length - train.positions.length - (test?.positions.length ?? 0);
    return ({ options }) => [
      figurePanel(turnsPlot(analysis), { wide: true }, [
        {
          text: `In each turn of cross-validation, one fold of the training rows is held out, and predicted by a fit to the others. Every model gets the same folds.${test ? "" : " There are no test rows."}`,
        },
        unusable > 0 && {
          aside: `${plural(unusable, "row")} without a value of “${target}”${options.split === "condition" ? ", or of the condition," : ""} ${unusable === 1 ? "is" : "are"} not used.`,
        },
      ]),
    ];
  },
};
