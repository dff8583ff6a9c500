import { rowCount } from "../../data/table.ts";
import { defineLab } from "../../lab/lab.ts";
import { clamp } from "../../plot/span.ts";
import { short } from "../../text/numbers.ts";
import { bracketed, highlight, inked, num, type Tex, tex } from "../../text/rich.ts";
import { questionFields } from "../kit/controls/binary-target.ts";
import { ownPlane } from "../kit/controls/own-columns.ts";
import { classifyingYesOrNo, planeFields, taskData, taskField } from "../kit/controls/tasks.ts";
import { notesOn } from "../kit/fits.ts";
import { plainPlot, probeRow } from "../kit/plots/plane.ts";
import { code } from "./code.ts";
import { compute, foldCount, mostSlowRows, type Result, type SlowRequest, study } from "./compute.ts";
import lesson from "./lesson.md";
import { mostRounds, options } from "./options.ts";
import { errorsPlot, nextPlot, sumPlot } from "./plots.ts";
import { nextAtProbe, readings } from "./readings.ts";
import * as words from "./words.ts";

function adding(result: Result): Tex[][] {
  const { steps, rounds, spec, plane } = result;
  const tree = (part: Tex): Tex => inked("ink", highlight("tree", part));
  return [
    [
      tex`${highlight("probe", plane.classes ? tex`\text{Log-odds at the probe:}` : tex`\text{At the probe:}`)}\quad`,
      tex`F_{${rounds + 1}} = F_{${rounds}} + \text{rate} \cdot ${tree(tex`\text{tree}_{${rounds + 1}}`)}`,
      tex`{} = ${num(steps[rounds], 3)} + ${short(spec.rate, 3)} \cdot ${tree(bracketed(num(nextAtProbe(result), 3)))}`,
      tex`{} = ${num(steps[rounds + 1], 3)}`,
    ],
  ];
}

function weighing({ report: { errors, says }, rounds }: Result): Tex[][] {
  const [error = 0, say] = [errors[rounds], says[rounds]];
  const start = tex`\text{Tree } ${rounds + 1}\text{:}\quad ${inked("warn", highlight("wrong", tex`\varepsilon`))} = ${num(error, 3)}\qquad`;
  if (error === 0) return [[start]];
  return [
    [start, tex`\alpha = \tfrac12 \ln \tfrac{1 - \varepsilon}{\varepsilon} = ${num(say, 3)}`],
    [tex`\text{Weights:}\quad`, tex`\text{wrong} \div 2\varepsilon,\quad`, tex`\text{right} \div 2(1 - \varepsilon)`],
  ];
}

const { wave, ...others } = taskData;

export const boosting = defineLab({
  id: "boosting",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: { wave, ...others },
  own: ownPlane,
  onChoosing: classifyingYesOrNo,
  shows({ spec, target, classes, numbers: [x, y = ""] }) {
    if (spec.model !== "boosting" || !x || classes > 2) return false;
    const { trees = 100, rate = 0.1, maxDepth = 3 } = spec;
    return {
      x,
      y,
      target,
      method: spec.method ?? "gradient",
      rounds: Math.min(trees, mostRounds),
      rate: clamp(rate, [0.01, 1]),
      depth: clamp(maxDepth, [1, 6]),
    };
  },
  compute,
  slow: { request: (_, { table, spec }: Result): SlowRequest => ({ table, spec }), run: study },

  controls: (lab, result) => ({
    main: [
      lab.dataField(),
      taskField(lab, { answer: null }),
      !!result?.question && lab.field("method"),
      lab.field("rounds"),
      !result?.isAdaboost && lab.field("rate"),
      lab.field("depth"),
    ],
    more: [
      ...planeFields(lab, { resets: { answer: null } }),
      ...(result?.question
        ? questionFields(lab, "target", "answer", result.question)
            .slice(1)
            .map((field) => ({ ...field, half: false, label: `Yes if ${lab.options.target} ${field.label}` }))
        : []),
    ],
  }),

  view(lab, result, later) {
    const { fit, plane, table, spec, next, rounds, isAdaboost, report, question, probe } = result;
    return {
      stage: [
        sumPlot(lab, result),
        next && nextPlot(lab, result, next),
        errorsPlot(lab, result, later?.answer, !later?.fresh),
      ],
      ...(isAdaboost && { tryThis: words.tryAdaboost }),
      player: { step: lab.options.rounds, last: mostRounds, noun: "Round", set: (step) => lab.set({ rounds: step }) },
      formula: next ? (isAdaboost ? weighing : adding)(result) : [],
      notices: [
        notesOn(fit),
        !next && { tone: "info", text: words.stopped(plane.target, rounds, report.errors.at(-1) === 0) },
      ],
      sections: [
        isAdaboost
          ? { id: "weights", title: "One round", blocks: [{ text: words.weights }] }
          : { id: "rate", title: "The rate and the rounds", blocks: [{ text: words.rate }] },
        { id: "bagging", title: "Boosting is not bagging", blocks: [{ text: words.notBagging }] },
      ],
      models: [
        {
          name: isAdaboost ? "AdaBoost" : "Gradient boosting",
          table,
          spec: { ...spec, trees: rounds },
          classNames: question?.words,
          probe: probeRow(plane, probe),
          ...(rowCount(table) <= mostSlowRows && { foldSeed: 1, foldCount }),
        },
      ],
      dropped: fit.dropped,
    };
  },

  fallbackPlot: plainPlot,
});
