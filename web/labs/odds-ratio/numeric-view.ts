import { at } from "../../core/lists.ts";
import type { View } from "../../lab/view.ts";
import { coefficientTable } from "../../learners/glm/summary.ts";
import { handle } from "../../plot/marks/handle.ts";
import { label } from "../../plot/marks/labels.ts";
import { arrow, curve } from "../../plot/marks/lines.ts";
import type { Plot } from "../../plot/plot.ts";
import { extent, padded } from "../../plot/span.ts";
import { figure, short } from "../../text/numbers.ts";
import { bracketed, coefficient, highlight, num, tex } from "../../text/rich.ts";
import { eventChances, notesOn, thetaOf } from "../kit/fits.ts";
import { faithfully, linearForm, sizeOf, slackInLogOdds } from "../kit/formulas/linear-form.ts";
import { axisOf } from "../kit/plots/points.ts";
import type { NumericResult } from "./compute.ts";
import type { LabContext } from "./options.ts";
import * as words from "./words.ts";

/** The curve on one scale, with a stair for each equal rise in the feature. */
function stairPlot(
  lab: LabContext,
  { grid, curve: predicted, stairs, onStairs, effect }: NumericResult,
  scale: "logOdds" | "odds",
): Plot {
  const { feature } = lab.options;
  const [values, heights] = [predicted[scale] ?? [], onStairs[scale] ?? []];
  const adds = scale === "logOdds";
  const text = adds
    ? `${effect.logOdds < 0 ? "" : "+"}${figure(effect.logOdds, 3)}`
    : `× ${figure(effect.ratio, words.digitsOf(effect))}`;
  const term = adds ? "adds" : "multiplies";
  const title = adds ? "Log-odds: each rise adds" : "Odds: each rise multiplies";
  const top = Math.min(extent(values)[1], 3 * extent(heights)[1]);
  return {
    id: scale,
    title,
    x: axisOf(lab.data, feature),
    y: { title: adds ? "log-odds" : "odds", domain: padded(adds ? extent(values) : [0, top]) },
    marks: [
      curve({ x: grid, y: values, ink: "ink", width: 2, term: "curve" }),
      ...[0, 1, 2].flatMap((k) => {
        const [x, y, nextX, nextY] = [at(stairs, k), at(heights, k), at(stairs, k + 1), at(heights, k + 1)];
        return [
          curve({ x: [x, nextX], y: [y, y], width: 1.5, term: "units" }),
          arrow({ from: [nextX, y], to: [nextX, nextY], ink: "accent", term }),
          label({ text, at: [nextX, (y + nextY) / 2], offset: [0.5, 0], ink: "accent", term }),
        ];
      }),
      handle({
        name: "probe",
        at: [at(stairs, 0), at(heights, 0)],
        along: "x",
        description: `From ${feature} ${short(stairs[0])}`,
        move: ([x]) => lab.set({ probe: x }),
      }),
    ],
    description: `${title}: ${text} at every stair.`,
    numbers: [
      [feature, stairs],
      [adds ? "Log-odds" : "Odds", heights],
    ],
  };
}

export function numericView(lab: LabContext, result: NumericResult): View {
  const { feature } = lab.options;
  const { fit, effect, units, stairs, onStairs, outcomes } = result;
  const theta = thetaOf(fit);
  const digits = words.digitsOf(effect);
  const written = faithfully(theta, [1, sizeOf(lab.data, feature)], slackInLogOdds);
  const range =
    effect.interval &&
    tex`\quad (${num(effect.interval.lower, digits)} \text{ to } ${num(effect.interval.upper, digits)})`;
  return {
    layout: "row",
    tryThis: words.tryNumeric,
    stage: [stairPlot(lab, result, "logOdds"), stairPlot(lab, result, "odds")],
    formula: [
      [tex`\operatorname{logit}\Pr(${at(outcomes, 1)}) ={}`, ...linearForm(theta, [feature], () => "curve", written)],
      [
        tex`${highlight("units", tex`${units}`)} \times ${bracketed(coefficient(theta[1]))} = ${highlight("adds", num(effect.logOdds, 3))}\qquad`,
        tex`e^{${num(effect.logOdds, 3)}} = ${highlight("multiplies", num(effect.ratio, digits))}`,
        ...(range ? [range] : []),
      ],
    ],
    notices: [notesOn(fit) ?? { tone: "info", text: words.rise(result, feature) }],
    sections: [
      {
        id: "stairs",
        title: "The same stairs in numbers",
        blocks: [
          { text: words.probabilitySteps },
          {
            table: {
              caption: "Log-odds, odds and probability at each stair",
              head: [feature, "Log-odds", "Odds", "Probability"],
              rows: Array.from(stairs, (x, k) => ({
                cells: [
                  short(x),
                  ...[onStairs.logOdds, onStairs.odds, eventChances(onStairs)].map((values) => figure(values?.[k], 3)),
                ],
              })),
            },
          },
        ],
      },
      { id: "fit", title: "The model", blocks: [{ table: coefficientTable(fit) }] },
    ],
    dropped: fit.dropped,
  };
}
