import { at } from "../../core/lists.ts";
import { choicesOf, columnsHolding } from "../../lab/context.ts";
import { defineLab } from "../../lab/lab.ts";
import { highlight, num, tex } from "../../text/rich.ts";
import type { Field } from "../../view/blocks.ts";
import { buttons, multiField, sampleFields } from "../kit/controls/fields.ts";
import { pairs } from "../kit/controls/presets.ts";
import { taskData } from "../kit/controls/tasks.ts";
import { labelsIn } from "../kit/plots/classes.ts";
import { positionsOf } from "../kit/plots/positions.ts";
import { code } from "./code.ts";
import { compute, type Result } from "./compute.ts";
import lesson from "./lesson.md";
import { type Matrix, matrixPlot, mostColumns, selectedRows } from "./matrix.ts";
import { type LabContext, options, presets, type Range } from "./options.ts";
import { readings } from "./readings.ts";
import { columnsSection, rowsSection } from "./tables.ts";
import * as words from "./words.ts";

/** The labs that take this data set. */
const destinations = ({ data }: LabContext): string[] => [
  ...(data.source.name in pairs || data.source.name === "own" ? ["least-squares", "polynomial"] : []),
  ...(data.source.name in taskData || data.source.name === "own" ? ["knn", "tree"] : []),
];

const destinationOf = (lab: LabContext): string | undefined =>
  destinations(lab).find((id) => id === lab.options.opens) ?? destinations(lab)[0];

function open(lab: LabContext, x: string, y: string): void {
  const { colour } = lab.options;
  const numeric = columnsHolding(lab.data, "numbers");
  const destination = [x, y].every((name) => numeric.includes(name)) ? destinationOf(lab) : "tree";
  if (!destination || !destinations(lab).includes(destination)) return;
  const learner = colour && colour !== x && colour !== y ? { x, y, target: colour } : { x, y: "", target: y };
  lab.goTo(destination, destination === "knn" || destination === "tree" ? learner : { x, y });
}

function matrixOf(lab: LabContext, { histograms }: Result): Matrix {
  const { data } = lab;
  const { shown, colour } = lab.options;
  const names = shown.slice(0, mostColumns);
  return {
    names,
    histograms,
    columns: names.map((name) => positionsOf(data, name)),
    classes: colour ? labelsIn(data, colour) : undefined,
    selected: selectedRows(lab),
  };
}

/** The brush and the click on a panel, for the keyboard. */
function pairFields(lab: LabContext): Field[] {
  const { shown, brush } = lab.options;
  if (shown.length < 2) return [];
  const whole = (column: string): Range => {
    const [from, to] = positionsOf(lab.data, column).axis.domain;
    return { column, from, to };
  };
  const ranges = brush.length === 2 ? brush : [whole(at(shown, 1)), whole(at(shown, 0))];
  const fields = ranges.flatMap((each, k): Field[] => {
    const name = k === 0 ? "Across" : "Up";
    const change = (next: Range): void => lab.set({ brush: ranges.with(k, next), page: 0 });
    const end = (key: "from" | "to"): Field => ({
      id: `${key}${k}`,
      label: `${name}, ${key}`,
      kind: "number",
      half: true,
      value: each[key],
      set: (value) => change({ ...each, [key]: value }),
    });
    return [
      {
        id: `pair${k}`,
        label: name,
        kind: "choice",
        menu: true,
        choices: choicesOf(shown),
        value: each.column,
        set: (column) => change(whole(column)),
      },
      end("from"),
      end("to"),
    ];
  });
  return [
    ...fields,
    buttons("open", [
      destinationOf(lab) !== undefined && {
        label: "Open this pair",
        press: () => open(lab, at(ranges, 0).column, at(ranges, 1).column),
      },
    ]),
  ];
}

export const meetTheData = defineLab({
  id: "data",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: presets,
  own: ({ measures, categories, all }) => ({
    shown: (measures.length > 1 ? measures : all).slice(0, 4),
    colour: categories.at(-1) ?? "",
  }),
  compute,

  controls(lab) {
    const opens = lab.field("opens", { value: destinationOf(lab) ?? "" });
    const offered =
      opens.kind === "choice" ? opens.choices.filter(({ value }) => destinations(lab).includes(value)) : [];
    return {
      main: [
        lab.dataField(),
        multiField("shown", options.shown.label, columnsHolding(lab.data, "anything"), lab.options.shown, (shown) =>
          lab.set({ shown }),
        ),
        lab.field("colour", {
          half: false,
          choices: [...choicesOf(columnsHolding(lab.data, "categories")), { value: "", label: "nothing" }],
        }),
        offered.length > 0 && ({ ...opens, choices: offered } as Field),
        buttons("clear", [
          {
            label: "Clear the selection",
            disabled: lab.options.brush.length === 0,
            press: () => lab.set({ brush: [] }),
          },
        ]),
      ],
      more: [...pairFields(lab), ...sampleFields(lab)],
    };
  },

  view(lab, result) {
    const { summaries, selectedMean } = result;
    const matrix = matrixOf(lab, result);
    const { shown, brush } = lab.options;
    const limits = brush.map(({ column, from, to }) =>
      highlight("selection", tex`${from} \le ${column} \le ${to}\qquad`),
    );
    const mean = selectedMean === undefined ? tex`` : tex`\text{, mean }${at(shown, 0)}\; ${num(selectedMean, 3)}`;
    return {
      stage: [shown.length > 1 && matrixPlot(lab, matrix, (x, y) => open(lab, x, y))],
      formula: [
        [
          tex`n = ${lab.data.ids.length} \text{ rows},\; ${summaries.length} \text{ columns}\qquad`,
          ...limits,
          ...(brush.length > 0 ? [tex`${matrix.selected.length} \text{ selected}${mean}`] : []),
        ],
      ],
      notices: [
        shown.length < 2 && { tone: "info", text: words.tooFew },
        shown.length > mostColumns && { tone: "info", text: words.tooMany(mostColumns, shown.slice(mostColumns)) },
      ],
      scripts: [{ templates: [], part: "summary" }],
      sections: [rowsSection(lab, matrix.selected), columnsSection(lab, summaries)],
    };
  },
});
