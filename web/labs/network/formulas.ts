// A unit's arithmetic, with the current numbers in it.
import { at } from "../../core/lists.ts";
import { withColumn } from "../../text/labels.ts";
import { bracketed, highlight, num, signed, type Tex, tex } from "../../text/rich.ts";
import type { Result } from "./compute.ts";
import { into, isOutput, type Unit, unitTerm, weightTerm } from "./wiring.ts";

const functions = {
  tanh: tex`\tanh`,
  relu: tex`\operatorname{ReLU}`,
  sigmoid: tex`\operatorname{sigmoid}`,
  none: tex``,
};

export const activationOf = ({ state }: Result): Tex => functions[state.layers.activation];

export const symbolOf = (unit: Unit): Tex => highlight(unitTerm(unit), unit.symbol);

/** The bias, and each weight times the symbol of its input, or times its value. */
export const weightedSum = ({ wiring }: Result, unit: Unit, values?: Float64Array): Tex[] =>
  into(wiring, unit).map((weight) => {
    const { from, value } = weight;
    if (!from) return highlight(weightTerm(weight), num(value, 3));
    const factor = values
      ? tex`\times ${highlight(unitTerm(from), bracketed(num(values[from.index], 3)))}`
      : tex`\,${symbolOf(from)}`;
    return tex`${highlight(weightTerm(weight), signed(num(value, 3)))}${factor}`;
  });

/** With a closing bracket, which must not be left alone on a line. */
export const closed = (terms: Tex[]): Tex[] => terms.map((term, i) => (i === terms.length - 1 ? tex`${term})` : term));

/** How the last layer's scores become the prediction. */
export function prediction({ fit, state, plane }: Result): Tex {
  if (fit.classes.length === 0) return tex`${plane.target} = ${num(state.centre)} + ${num(state.spread)}\,z`;
  if (fit.classes.length > 2) return tex`\Pr(${plane.target}) = \operatorname{softmax}(z)`;
  return tex`\Pr(${withColumn(plane.target, at(fit.classes, 1))}) = \operatorname{sigmoid}(z)`;
}

export function unitFormula(result: Result, unit: Unit): Tex[] {
  const sum = weightedSum(result, unit);
  if (isOutput(result.wiring, unit)) return [tex`${symbolOf(unit)} = {}`, ...sum, tex`\qquad ${prediction(result)}`];
  return [tex`${symbolOf(unit)} = ${activationOf(result)}(`, ...closed(sum)];
}
