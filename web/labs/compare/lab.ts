import { at } from "../../core/lists.ts";
import { defineLab, type SlowResult } from "../../lab/lab.ts";
import type { Plot } from "../../plot/plot.ts";
import { short } from "../../text/numbers.ts";
import { tex } from "../../text/rich.ts";
import type { Field, TextTable } from "../../view/blocks.ts";
import { ownPlane } from "../kit/controls/own-columns.ts";
import { classifyingYesOrNo, planeFields, taskData, taskField } from "../kit/controls/tasks.ts";
import { notesOn, trainingError } from "../kit/fits.ts";
import { errorText } from "../kit/plots/error-curves.ts";
import { mapMarks } from "../kit/plots/maps.ts";
import { plainPlot, planePlot } from "../kit/plots/plane.ts";
import { code } from "./code.ts";
import { compute, type Result, type SlowAnswer, type SlowRequest, study } from "./compute.ts";
import lesson from "./lesson.md";
import { type Chosen, chosenFor, type LabContext, menuNames, options, places, suits } from "./options.ts";
import { readings } from "./readings.ts";
import * as words from "./words.ts";

const trainingErrors = ({ learners }: Result): number[] => learners.map(({ fit }) => trainingError(fit));

function plots(lab: LabContext, result: Result): Plot[] {
  const { plane, learners } = result;
  const plot = planePlot(lab, plane);
  const names = words.learnerNames(result.specs);
  const where = lab.options.noise ? ` at noise = ${short(lab.options.slice)}` : "";
  return learners.map(({ map }, i) => {
    const [behind, inFront] = mapMarks(lab.data, plane, map, `learner${i}`);
    return {
      ...plot,
      id: i === 0 ? "data" : `learner${i}`,
      title: names[i] + where,
      legend: [],
      marks: [behind, plot.points, inFront],
      description: `${names[i]}${where}. ${plot.description} Its training error is ${errorText(trainingErrors(result)[i], !!plane.classes)}.`,
    };
  });
}

function errorTable(result: Result, later: SlowResult<SlowRequest, SlowAnswer> | undefined): TextTable {
  const classifies = !!result.plane.classes;
  const findings = later?.fresh ? later.answer : undefined;
  const row = (name: string, errors: (number | undefined)[] | undefined) => ({
    cells: [
      name,
      ...[0, 1, 2].map((i) => ({ content: errors ? errorText(errors[i], classifies) : "…", term: `learner${i}` })),
    ],
  });
  return {
    caption: "Errors of the three learners",
    head: [
      classifies ? "Share wrong" : "MSE",
      ...words.learnerNames(result.specs).map((content, i) => ({ content, term: `learner${i}` })),
    ],
    rows: [
      row("Training", trainingErrors(result)),
      row("Cross-validated", findings?.validated),
      ...(result.plain.length > 0 ? [row("Before your change", findings?.before)] : []),
    ],
  };
}

function learnerFields(lab: LabContext, classifies: boolean): Field[] {
  const choices = Object.entries(menuNames).flatMap(([value, label]) =>
    suits(value as Chosen, classifies) ? { value, label } : [],
  );
  return places.map((place, i) =>
    lab.field(place, { choices, value: at(chosenFor(lab.options, classifies), i), half: i > 0 }),
  );
}

export const compare = defineLab({
  id: "compare",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: taskData,
  own: ownPlane,
  onChoosing: classifyingYesOrNo,
  compute,
  slow: { request: (_, { table, specs, plain }: Result): SlowRequest => ({ table, specs, plain }), run: study },

  controls: (lab, result) => ({
    main: [
      lab.dataField(),
      taskField(lab),
      ...learnerFields(lab, !result || !!result.plane.classes),
      lab.field("rescale"),
      lab.field("log"),
      lab.field("product"),
      lab.field("noise"),
      lab.options.noise && lab.field("slice"),
      lab.options.y !== "" && lab.field("angle"),
    ],
    more: [lab.field("k"), lab.field("standardize"), lab.field("depth"), ...planeFields(lab)],
  }),

  view(lab, result, later) {
    const { plane, features, learners } = result;
    const { fit } = at(learners, 0);
    const listed = features.map((feature, j) => (j + 1 < features.length ? tex`${feature.tex},\;\;` : feature.tex));
    const named = plane.features.flatMap((name, j) => (name === `x${j + 1}` ? [] : [tex`\quad x_${j + 1} = ${name}`]));
    return {
      layout: "row",
      stage: plots(lab, result),
      below: [{ key: planePlot(lab, plane).legend ?? [] }, { table: errorTable(result, later) }],
      formula: [
        [tex`\text{Features:}\quad`, ...listed, ...(named.length > 0 ? [tex`\qquad\text{where}`] : []), ...named],
      ],
      notices: [
        lab.options.noise && { tone: "info", text: words.slice(lab.options.slice) },
        notesOn({
          notes: [...new Set(learners.flatMap((each) => each.fit.notes))],
          status: learners.find((each) => each.fit.status !== "ok")?.fit.status ?? "ok",
        }),
        lab.options.angle !== 0 &&
          learners.some((each) => each.fit.status === "separated") && {
            tone: "info",
            text: words.turnedSeparation(plane.target),
          },
      ],
      sections: [
        {
          id: "cares",
          title: "Who cares about what",
          wide: true,
          blocks: [{ text: words.sameAxes }, { table: words.cares }, { text: words.others }],
        },
      ],
      models: result.specs.map((spec, i) => ({
        name: at(words.learnerNames(result.specs), i),
        table: result.table,
        spec,
        foldSeed: 1,
      })),
      dropped: fit.dropped,
    };
  },

  fallbackPlot: plainPlot,
});
