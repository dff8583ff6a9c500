import { at } from "../../core/lists.ts";
import { pick } from "../../data/table.ts";
import { namesIn } from "../../engine/formulas.ts";
import { choicesOf } from "../../lab/context.ts";
import { defineLab, type SlowResult } from "../../lab/lab.ts";
import type { Controls, View } from "../../lab/view.ts";
import { tex } from "../../text/rich.ts";
import type { Field, Some, TextTable } from "../../view/blocks.ts";
import { buttons, sampleFields } from "../kit/controls/fields.ts";
import { notesOn } from "../kit/fits.ts";
import { errorText } from "../kit/plots/error-curves.ts";
import { planeOf, planePlot } from "../kit/plots/plane.ts";
import { code } from "./code.ts";
import { candidatesIn, columnsIn, examples, hasTwo, usesAll } from "./columns.ts";
import { compute, type Result, request, type SlowAnswer, type SlowRequest, study } from "./compute.ts";
import { learnerNames } from "./learners.ts";
import lesson from "./lesson.md";
import { type LabContext, type Move, options } from "./options.ts";
import { histogramSection, learnerPlots, rankingPlots } from "./pictures.ts";
import { readings } from "./readings.ts";
import * as words from "./words.ts";

function controls(lab: LabContext): Controls {
  const { move, changed } = lab.options;
  const [{ x, y, target }, choices] = [columnsIn(lab), choicesOf(candidatesIn(lab))];
  // Each move has an example of its own, but a student's table stays.
  const go = (next: Move): void =>
    lab.data.source.name === "own"
      ? lab.set({ move: next, changed: false })
      : lab.useData({ name: examples[next].data }, { move: next, changed: false, x: null, y: null, target: null });
  const own: Partial<Record<Move, Field | false>> = {
    codes: buttons("renumber", [
      { label: "Number the labels another way", press: () => lab.set(({ turns }) => ({ turns: (turns + 1) % 1e6 })) },
    ]),
    bins: changed && lab.field("bins"),
    cycle: changed && lab.field("period"),
    noise: changed && lab.field("noise"),
    rank: lab.field("kept"),
  };
  const columns: Some<Field> = [
    !usesAll(move) && choices.length > 0 && lab.field("x", { choices, value: x }),
    hasTwo(move) && y !== "" && lab.field("y", { choices: choices.filter(({ value }) => value !== x), value: y }),
    lab.field("target", { value: target, half: !usesAll(move) && !hasTwo(move) }),
  ];
  return {
    main: [
      lab.field("move", { set: go }),
      move !== "rank" && lab.field("changed", { label: words.moves[move].change }),
      own[move],
      lab.dataField(),
      ...columns,
    ],
    more: [lab.field("k"), lab.field("depth"), ...sampleFields(lab)],
  };
}

function errorTable(
  { options: { move, changed } }: LabContext,
  classifies: boolean,
  found: SlowAnswer | undefined,
): TextTable {
  const row = (name: string, set: number): TextTable["rows"][0] => {
    const marked = (text: string) => (move !== "rank" && set === Number(changed) ? { strong: text } : text);
    return {
      cells: [
        marked(name),
        ...[0, 1, 2].map((i) => ({
          content: marked(found ? errorText(found.errors[set]?.[i], classifies) : "…"),
          term: `learner${i}`,
        })),
      ],
    };
  };
  return {
    caption: "Cross-validated errors",
    head: [
      `Cross-validated ${classifies ? "share wrong" : "MSE"}`,
      ...learnerNames(classifies).map((content, i) => ({ content, term: `learner${i}` })),
    ],
    rows: words.moves[move].rows.slice(0, changed || move === "rank" ? undefined : 1).map(row),
  };
}

function view(lab: LabContext, result: Result, later: SlowResult<SlowRequest, SlowAnswer> | undefined): View {
  const { move, changed, kept } = lab.options;
  const found = later?.fresh ? later.answer : undefined;
  const classifies = result.kind === "ranking" ? result.classifies : !!result.plane.classes;
  const sets = result.kind === "ranking" ? found?.sets : result.sets;
  const common: View = {
    layout: "row",
    stage: [],
    tryThis: words.moves[move].tryThis,
    below: [{ table: errorTable(lab, classifies, found) }],
    readout: [{ text: words.moves[move].why }],
    models:
      sets?.[Number(changed || move === "rank")]?.map((spec, i) => ({
        name: at(learnerNames(classifies), i),
        table: pick(result.table, ...namesIn(spec.formula).filter((name) => name !== "pi")),
        spec,
        foldSeed: 1,
      })) ?? [],
  };
  if (result.kind === "ranking") {
    const first = (all: { feature: string }[]): string[] => all.slice(0, kept).map(({ feature }) => feature);
    return {
      ...common,
      stage: rankingPlots(lab, result, later?.answer, !found),
      formula: [
        [
          tex`r = \dfrac{\operatorname{cov}(x, y)}{\operatorname{sd}(x)\,\operatorname{sd}(y)}\qquad`,
          tex`I = \sum p(x, y) \log_2 \dfrac{p(x, y)}{p(x)\, p(y)}`,
        ],
      ],
      notices: [
        found?.chosen && {
          tone: "info",
          text: words.picks(result.target, first(result.associations), first(found.chosen)),
        },
      ],
    };
  }
  const { fit } = at(result.learners, 0);
  return {
    ...common,
    stage: learnerPlots(lab, result),
    below: [{ key: planePlot(lab, result.plane).legend ?? [] }, ...(common.below ?? [])],
    sections: [changed && found && histogramSection(lab, result, found)],
    formula: [[tex`\text{Features:}\quad`, (changed ? result.after : result.before).tex]],
    notices: [notesOn(fit)],
    dropped: fit.dropped,
  };
}

export const features = defineLab({
  id: "features",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: {
    penguins: {},
    auto: { move: "log" },
    heart: { move: "leak" },
    wave: { move: "bins" },
    xor: { move: "product" },
    day: { move: "cycle" },
    moons: { move: "noise" },
  },
  own: ({ all }) => (all.length > 1 ? {} : "two columns"),
  compute,
  slow: { request, run: study },
  controls,
  view,
  fallbackPlot: (lab) =>
    usesAll(lab.options.move) || !columnsIn(lab).x ? undefined : planePlot(lab, planeOf(lab.data, columnsIn(lab))),
});
