import { pick } from "../../data/table.ts";
import { formulaOf } from "../../engine/formulas.ts";
import type { ExportedModel } from "../../export/model.ts";
import { defineLab } from "../../lab/lab.ts";
import type { Point } from "../../plot/geometry.ts";
import { along, tidy } from "../../plot/span.ts";
import { figure } from "../../text/numbers.ts";
import { highlight, inked, num, type Tex, tex } from "../../text/rich.ts";
import { buttons, sampleFields, thetaFields } from "../kit/controls/fields.ts";
import { ownPair } from "../kit/controls/own-columns.ts";
import { pairs } from "../kit/controls/presets.ts";
import { notesOn, thetaOf } from "../kit/fits.ts";
import { faithfully, linearForm, sizeOf, slackIn } from "../kit/formulas/linear-form.ts";
import { scatter, spanBeside } from "../kit/plots/points.ts";
import { code } from "./code.ts";
import { compute, type Result } from "./compute.ts";
import lesson from "./lesson.md";
import { type LabContext, options } from "./options.ts";
import { areaPlot, dataPlot, residualPlot } from "./plots.ts";
import { readings } from "./readings.ts";
import { sections } from "./sections.ts";
import * as words from "./words.ts";

function formulaLine(lab: LabContext, result: Result, line: "yours" | "best"): Tex[] {
  const { rss, mse, r2 } = result[line].metrics;
  const {
    data,
    options: { x, y },
  } = lab;
  const theta = thetaOf(result[line]);
  return [
    highlight(line, tex`${line === "yours" ? "Yours:" : "Best:"}\;\; \hat y`),
    tex`{}={}`,
    ...linearForm(theta, [x], (j) => `${line}${j}`, faithfully(theta, [1, sizeOf(data, x)], slackIn(data, y))),
    tex`\qquad ${highlight(`${line}-rss`, tex`\text{RSS} = ${num(rss)}`)}`,
    tex`\quad \text{MSE} = ${num(mse)}`,
    ...(line === "best" && r2 !== undefined ? [tex`\quad ${highlight("r2", tex`R^2 = ${num(r2, 3)}`)}`] : []),
  ];
}

/** In the corner farthest from the trend, where one point pulls hardest. */
function addOutlier(lab: LabContext, { best }: Result): void {
  const { x, y } = lab.options;
  const share: Point = [0.93, (thetaOf(best)[1] ?? 0) < 0 ? 0.93 : 0.07];
  const [across, up] = [spanBeside(lab.data, x, [y]), spanBeside(lab.data, y, [x])];
  lab.addRow({ [x]: tidy(along(across, share[0]), across), [y]: tidy(along(up, share[1]), up) });
}

function modelsOf({ data, options: { x, y } }: LabContext, { yours }: Result): ExportedModel[] {
  const [table, spec] = [pick(data.table, x, y), { model: "linear", formula: formulaOf(y, x) } as const];
  return [
    { name: "The best line", table, spec },
    { name: "Your line", table, spec: { ...spec, solver: "given", theta: thetaOf(yours) } },
  ];
}

export const leastSquares = defineLab({
  id: "least-squares",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: pairs,
  own: ownPair,
  shows: ({ spec, target, numbers: [x] }) => spec.model === "linear" && !!x && { x, y: target },
  compute,

  controls: (lab, result) => ({
    main: [
      lab.dataField(),
      lab.field("residuals"),
      lab.field("from"),
      lab.field("reveal"),
      result && buttons("outlier", [{ label: "Add an outlier", press: () => addOutlier(lab, result) }]),
    ],
    more: [
      lab.field("yours"),
      lab.field("x", { set: (x: string) => lab.set({ x, line: null }) }),
      lab.field("y", { set: (y: string) => lab.set({ y, line: null }) }),
      ...(result
        ? thetaFields(
            lab,
            thetaOf(result.yours),
            ({ line }) => line,
            (line) => ({ line }),
            { label: "Your " },
          )
        : []),
      ...sampleFields(lab),
    ],
  }),

  view: (lab, result) => ({
    stage: [dataPlot(lab, result), residualPlot(lab, result), areaPlot(lab, result)],
    formula: [
      lab.options.yours && formulaLine(lab, result, "yours"),
      lab.options.reveal || lab.options.from === "best"
        ? formulaLine(lab, result, "best").map((piece) => inked("right", piece))
        : [tex`\text{The best line makes }`, tex`\textstyle\text{RSS} = \sum (y_i - \hat y_i)^2 \text{ least.}`],
    ],
    notices: [notesOn(result.best)],
    readout: !lab.options.yours
      ? undefined
      : [
          {
            bars: (["yours", "best"] as const).map((line) => ({
              label: line === "yours" ? "Your RSS" : "Best RSS",
              value: result[line].metrics.rss ?? 0,
              text: figure(result[line].metrics.rss),
              ink: line === "yours" ? "accent" : "right",
              term: `${line}-rss`,
            })),
          },
          { text: words.verdict(result.yours, result.best) },
        ],
    sections: sections(lab, result),
    models: modelsOf(lab, result),
    dropped: result.best.dropped,
  }),

  fallbackPlot: (lab) => scatter(lab, lab.options.x, lab.options.y),
});
