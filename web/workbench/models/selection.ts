// Forward, backward and best-subset selection among the chosen model's terms.
import { asCode, onOneLine } from "../../code/values.ts";
import { at } from "../../core/lists.ts";
import { attempt, isFault } from "../../data/error.ts";
import type { Selection } from "../../engine/core.ts";
import { tokensOf } from "../../engine/formulas.ts";
import type { Steps } from "../../engine/host.ts";
import type { Remote } from "../../engine/remote.ts";
import { buttons } from "../../labs/kit/controls/fields.ts";
import { dots } from "../../plot/marks/dots.ts";
import { marker, starShape } from "../../plot/marks/labels.ts";
import { curve } from "../../plot/marks/lines.ts";
import type { Plot } from "../../plot/plot.ts";
import { extent, padded } from "../../plot/span.ts";
import { figure, percent } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import type { TextTable } from "../../view/blocks.ts";
import { chosenIn, fittedOf, type Job, specOf, tableToFold } from "../assessment.ts";
import { mostModels, type Options } from "../options.ts";
import { type Drawing, faultPanel, figurePanel, type PanelCode } from "../part.ts";
import * as words from "../words.ts";
import { addModel } from "./editor.ts";

export function selectionOf(engine: Remote, job: Job): Promise<Selection> {
  const { method, by, folds, seed } = job.options;
  return job.analysis.figures.answer(["selection", specOf(job, chosenIn(job)), method, by], async () => {
    const { spec } = await fittedOf(engine, job, chosenIn(job));
    return engine.select(tableToFold(job, spec), spec, { method, by, folds, seed });
  });
}

function stepsTable(
  { steps, chosen }: Selection,
  method: Options["method"],
  criterion: string,
  written: (value: number) => string,
): TextTable {
  const changeAt = (i: number): string => {
    const [now, before] = [at(steps, i).terms, steps[i - 1]?.terms];
    if (method === "best" || (!before && method === "forward")) return now.join(", ") || "no features";
    if (!before) return "every feature";
    return [
      ...now.filter((term) => !before.includes(term)).map((term) => `+ ${term}`),
      ...before.filter((term) => !now.includes(term)).map((term) => `− ${term}`),
    ].join(" ");
  };
  return {
    caption: "The steps of the selection",
    head: ["Terms", { content: method === "best" ? "The best of that size" : "Step", wordy: true }, criterion],
    rows: steps.map(({ terms, value }, i) => ({
      term: `step${i}`,
      cells: [
        String(terms.length),
        { content: changeAt(i), wordy: true },
        i === chosen ? { content: { strong: written(value) }, ink: "accent" } : written(value),
      ],
    })),
  };
}

function stepsPlot({ steps, chosen }: Selection, criterion: string, written: (value: number) => string): Plot {
  const [x, y] = [steps.map(({ terms }) => terms.length), steps.map(({ value }) => value)];
  const describe = (i: number): string => `${plural(at(x, i), "term")}: ${written(at(y, i))}`;
  return {
    id: "selection",
    title: `${criterion} at each step`,
    x: { title: "terms", domain: padded(extent(x)), whole: true },
    y: { title: criterion, domain: padded(extent(y)) },
    marks: [
      curve({ x, y, width: 2 }),
      dots({
        x,
        y,
        ink: "accent",
        radius: 3,
        targets: { name: "steps", x, y, ids: [...x.keys()], termOf: (i) => `step${i}`, describe },
      }),
      marker({ at: [at(x, chosen), at(y, chosen)], shape: starShape }),
    ],
    description: `${criterion} against the number of terms. The step chosen has ${describe(chosen)}.`,
    numbers: [
      ["Terms", x],
      [criterion, y],
    ],
  };
}

const codeFor = ({ method, by }: Options, kept: string): PanelCode => ({
  part: "kept terms",
  values: { method, by, kept: onOneLine(kept), price: by === "bic" ? asCode("log(nrow(d))") : 2 },
});

export async function selection(engine: Remote, job: Job, steps: Steps): Promise<Drawing> {
  steps(0, 1);
  const found = await attempt(selectionOf(engine, job));
  if (isFault(found)) return () => [faultPanel("selection", "Selection", found)];
  const { analysis, options } = job;
  const { method, by, folds, seed } = options;
  const classifies = analysis.classes.length > 0;
  const criterion = by === "cv" ? `Cross-validated ${classifies ? "share wrong" : "MSE"}` : by.toUpperCase();
  const written = (value: number): string =>
    by === "cv" && classifies ? percent(value) : figure(value, by === "cv" ? 4 : 6);
  const formula = found.formula.slice((tokensOf(found.formula).find(({ text }) => text === "~")?.at ?? 0) + 1).trim();
  const redoing = { code: codeFor(options, formula), search: { method, by, folds, seed } };
  return (now, lab) => {
    const add = (): unknown =>
      lab &&
      addModel(lab, job, (model) => ({
        ...model,
        name: `${model.name}, ${method} by ${by.toUpperCase()}`,
        formula,
        searched: true,
      }));
    return [
      figurePanel(stepsPlot(found, criterion, written), redoing),
      {
        id: "steps",
        title: `What selection keeps of ${chosenIn(job).name}`,
        ...redoing,
        blocks: [
          { text: words.kept(analysis.target ?? "", found.terms) },
          found.nested && {
            text: words.nested(written(found.nested.error), written(at(found.steps, found.chosen).value)),
          },
          lab && {
            fields: [
              buttons("keep", [
                { label: "Add it as a model", disabled: now.options.models.length >= mostModels, press: add },
              ]),
            ],
          },
          { table: stepsTable(found, method, criterion, written) },
        ],
      },
    ];
  };
}
