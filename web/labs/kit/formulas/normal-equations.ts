import { at, type Numbers } from "../../../core/lists.ts";
import type { NormalEquations } from "../../../engine/core.ts";
import type { Fit } from "../../../engine/models.ts";
import { coefficient, highlight, matrix, type Tex, tex } from "../../../text/rich.ts";
import type { Block, Some } from "../../../view/blocks.ts";
import { thetaOf } from "../fits.ts";

/** From a list of columns, with a row of dots if rows were left off. */
function written(columns: Numbers[], cutShort = false): Tex {
  const rows = Array.from(at(columns, 0), (_, i) => columns.map((column) => tex`${at(column, i)}`));
  return matrix(cutShort ? [...rows, columns.map(() => tex`\vdots`)] : rows);
}

/** With the solution, if there is just one. `term` and a coefficient's number light its marks. */
export function equationBlocks({ x, y, xtx, xty }: NormalEquations, fit: Fit, term: string): Some<Block> {
  const cutShort = fit.n > y.length;
  const theta = matrix(Array.from(thetaOf(fit), (value, j) => [highlight(`${term}${j}`, coefficient(value))]));
  return [
    { math: [tex`X = ${written(x, cutShort)}\qquad`, tex`y = ${written([y], cutShort)}`] },
    { math: [tex`X^{\top}X = ${written(xtx)}\qquad`, tex`X^{\top}y = ${written([xty])}`] },
    fit.aliased.length === 0 && { math: [tex`\Theta = (X^{\top}X)^{-1}X^{\top}y = ${theta}`] },
  ];
}
