// One row goes forward and its error comes back, a layer at a time.
import { at } from "../../core/lists.ts";
import { columnOf } from "../../data/table.ts";
import type { RowPass } from "../../engine/core.ts";
import type { View } from "../../lab/view.ts";
import { signInks } from "../../plot/marks/picture.ts";
import { newPath } from "../../plot/paths.ts";
import { figure, short } from "../../text/numbers.ts";
import { bracketed, highlight, num, prose, signed, type Tex, tex } from "../../text/rich.ts";
import type { Block, Section, Some } from "../../view/blocks.ts";
import { describeRow } from "../kit/plots/points.ts";
import type { Result } from "./compute.ts";
import { diagram, type Look } from "./diagram.ts";
import { activationOf, closed, symbolOf, unitFormula, weightedSum } from "./formulas.ts";
import type { LabContext } from "./options.ts";
import { mapPlot } from "./plots.ts";
import { isOutput, type Unit, unitTerm, weightName, weightTerm } from "./wiring.ts";
import * as words from "./words.ts";

type Pass = NonNullable<Result["pass"]>;

const delta = (unit: Unit): Tex => highlight(unitTerm(unit), tex`\delta_{${unit.symbol}}`);
const factor = (value: number | undefined): Tex => bracketed(num(value, 3));

function inputs({ plane, task, wiring, state }: Result, { outputs, row }: Pass): Some<Block> {
  const lines = at(wiring.layers, 0).map((unit): Block => {
    const column = plane.features[["x₁", "x₂"].indexOf(unit.name)];
    const [centre = 0, spread] = [state.scaling.centre[unit.place], state.scaling.spread[unit.place]];
    const sum = column
      ? tex`(${Number(columnOf(task.table, column).values[row])} ${signed(num(-centre))}) / ${num(spread)} = `
      : tex``;
    return { math: [tex`${symbolOf(unit)} = ${sum}${num(outputs[unit.index], 3)}`] };
  });
  return [
    { aside: "Each input is standardised: less its mean in the training rows, over its standard deviation." },
    ...lines,
  ];
}

function forward(result: Result, { sums, outputs }: RowPass, unit: Unit): Block {
  const [sum, z] = [weightedSum(result, unit, outputs), num(sums[unit.index], 3)];
  const chance = result.fit.classes.length > 0 ? tex`\quad \text{probability } ${num(outputs[unit.index], 3)}` : tex``;
  if (isOutput(result.wiring, unit)) return { math: [tex`${symbolOf(unit)} = {}`, ...sum, tex`{} = ${z}`, chance] };
  const g = activationOf(result);
  return {
    math: [
      tex`${symbolOf(unit)} = ${g}(`,
      ...closed(sum),
      g.tex ? tex`{} = ${g}(${z})` : tex``,
      tex`{} = ${num(outputs[unit.index], 3)}`,
    ],
  };
}

function outputErrors({ wiring, fit }: Result, { outputs, errors, y, loss }: RowPass): Some<Block> {
  const { length } = fit.classes;
  const how = {
    0: "The prediction is z itself, and the target is standardised.",
    2: "The prediction is the sigmoid of z, and the truth is 0 or 1.",
  }[length];
  return [
    {
      aside: `${how ?? "The predictions are the softmax of the scores. The truth is 1 for the row’s own class, and 0 for the others."} The error δ is the prediction less the truth.`,
    },
    ...(wiring.layers.at(-1) ?? []).map((unit) => ({
      math: [
        tex`${delta(unit)} = ${num(outputs[unit.index], 3)} - ${length > 2 ? Number(y === unit.place) : bracketed(tex`${Number(y.toPrecision(3))}`)} = ${num(errors[unit.index], 3)}`,
      ],
    })),
    {
      math: [
        tex`\text{loss} = ${length === 0 ? tex`\tfrac12 \delta^2` : tex`-\ln \Pr(\text{its own class})`} = ${num(loss, 3)}`,
      ],
    },
  ];
}

function backward({ wiring, state }: Result, { outputs, errors }: RowPass, unit: Unit): Block {
  const a = outputs[unit.index] ?? 0;
  const slope = {
    tanh: tex`(1 - {${factor(a)}}^2)`,
    relu: tex`${Number(a > 0)}`,
    sigmoid: tex`${num(a, 3)}\,(1 - ${num(a, 3)})`,
    none: tex`1`,
  }[state.layers.activation];
  const terms = wiring.weights
    .filter(({ from }) => from === unit)
    .map(
      (weight, i) =>
        tex`${highlight(weightTerm(weight), i === 0 ? num(weight.value, 3) : signed(num(weight.value, 3)))} \times ${factor(errors[weight.to.index])}`,
    );
  return {
    math: [tex`${delta(unit)} = (`, ...closed(terms), tex`{} \times ${slope}`, tex`{} = ${num(errors[unit.index], 3)}`],
  };
}

function slopes(
  lab: LabContext,
  { wiring, weight }: Result,
  { gradient, errors, outputs, byNudging }: RowPass,
): Some<Block> {
  const { from, to, value } = at(wiring.weights, weight);
  const slope = num(gradient[weight], 3);
  // The difference of two losses is lost in rounding where they are nearly equal.
  const isMeasurable = Math.abs(byNudging) > 1e-7;
  return [
    { aside: "A weight’s slope is the error at its end, times what it carries. Click any line for its own." },
    {
      math: [
        tex`\partial\,\text{loss} / \partial w = ${delta(to)} \times ${from ? symbolOf(from) : 1}`,
        tex`{} = ${num(errors[to.index], 3)} \times ${from ? factor(outputs[from.index]) : 1} = ${slope}`,
      ],
    },
    isMeasurable && {
      aside: `As a check, moving it a little each way and watching the loss gives ${figure(byNudging, 3)}.`,
    },
    {
      aside: prose`A plain step on this row alone would take it from ${figure(value, 3)} to $w - \alpha \times \text{slope}$:`,
    },
    {
      math: [
        tex`${num(value, 3)} - ${Number(lab.options.rate.toPrecision(3))} \times ${bracketed(slope)} = ${num(value - lab.options.rate * at(gradient, weight), 4)}`,
      ],
    },
  ];
}

/** `phase` goes up through the layers, and down again. */
function working(lab: LabContext, result: Result, pass: Pass, phase: number): Section {
  const { layers, weights } = result.wiring;
  const depth = layers.length - 1;
  const section = (title: string, blocks: Some<Block>): Section => ({ id: "working", title, blocks });
  if (phase === 0)
    return section(
      describeRow(lab.data, pass.row, [...result.plane.features, result.plane.target]),
      inputs(result, pass),
    );
  if (phase <= depth)
    return section(
      `Forward, to ${phase < depth ? `hidden layer ${phase}` : "the output"}`,
      at(layers, phase).map((unit) => forward(result, pass, unit)),
    );
  if (phase === depth + 1) return section("The error", outputErrors(result, pass));
  const layer = 2 * depth + 1 - phase;
  if (layer === 0)
    return section(`The slope for the weight: ${weightName(at(weights, result.weight))}`, slopes(lab, result, pass));
  return section(`Back, to hidden layer ${layer}`, [
    { aside: "Each unit takes the errors after it along its weights, times the slope of its activation." },
    ...at(layers, layer).map((unit) => backward(result, pass, unit)),
  ]);
}

function withNumbers({ wiring }: Result, { outputs, errors }: RowPass, phase: number): Look {
  const depth = wiring.layers.length - 1;
  const back = 2 * depth + 1 - phase;
  const numberIn = (unit: Unit): number => at(outputs, unit.index);
  const hasError = ({ layer }: Unit): boolean => layer > 0 && layer >= back;
  const brief = (value: number): string =>
    value !== 0 && Math.abs(value) < 0.001
      ? "≈ 0"
      : figure(value, Math.abs(value) < 0.01 ? 1 : 2, Math.abs(value) < 10 ? 2 : 0);
  const linesIn = (unit: Unit): string[] => [
    brief(numberIn(unit)),
    ...(hasError(unit) ? [`δ ${brief(at(errors, unit.index))}`] : []),
  ];
  return {
    isFull: true,
    fill(pen, unit, [left, top], [right, bottom]) {
      if (unit.layer > phase) return;
      const square = newPath();
      square.rect(left, top, right - left, bottom - top);
      pen.fill(square, at(signInks, Number(numberIn(unit) < 0)), 0.3 * Math.min(1, Math.abs(numberIn(unit))));
      const lines = linesIn(unit);
      const shown = bottom - top > 2.6 * pen.em ? lines : lines.slice(-1);
      for (const [i, line] of shown.entries())
        if (pen.measure(line) < right - left + pen.em)
          pen.write(line, [(left + right) / 2, (top + bottom) / 2 + (i - (shown.length - 1) / 2) * 1.2 * pen.em], {
            bare: true,
            bold: line.startsWith("δ"),
          });
    },
    written: (unit) => (unit.layer > phase ? "" : linesIn(unit).join(", ")),
    describe: (unit) =>
      `${unit.name}${unit.layer > phase ? "" : ` = ${figure(numberIn(unit), 3)}`}${hasError(unit) ? `, δ = ${figure(errors[unit.index], 3)}` : ""}`,
    isActive: ({ to }) =>
      phase === 0 || back === 0 || back === depth || to.layer === phase || (phase > depth + 1 && to.layer === back + 1),
  };
}

export function oneRow(lab: LabContext, result: Result, pass: Pass): View {
  const last = 2 * result.wiring.layers.length - 1;
  const phase = Math.min(lab.options.phase, last);
  return {
    layout: "pair",
    tryThis: words.tryThis.row,
    stage: [
      diagram(lab, result, `One row, at epoch ${short(result.epoch)}`, withNumbers(result, pass, phase)),
      working(lab, result, pass, phase),
    ],
    formula: [unitFormula(result, at(result.wiring.weights, result.weight).to)],
    player: { step: phase, last, pace: 0, set: (to) => lab.set({ phase: to }) },
    sections: [
      { id: "row", title: "The row, ringed", blocks: [{ plots: [mapPlot(lab, result, pass.row)] }] },
      { id: "backpropagation", title: "Backpropagation", blocks: [{ text: words.backpropagation }] },
    ],
  };
}
