import type { Table } from "../../data/table.ts";
import type { Coefficient, OddsEffect, Status } from "../../engine/core.ts";
import type { Remote } from "../../engine/remote.ts";
import { figure } from "../../text/numbers.ts";
import { bracketed, num, tex } from "../../text/rich.ts";
import type { Block, Section, Some } from "../../view/blocks.ts";
import { coefficientTable, scoreOf, summaryOf } from "../glm/summary.ts";
import type { Fitted } from "../learner.ts";

/** Of one more unit of each term that has a finite estimate. There are none if no term has. */
export async function oddsEffects(
  engine: Remote,
  rows: Coefficient[],
  status: Status,
): Promise<(OddsEffect | undefined)[]> {
  if (status === "separated" && rows.every(({ se }) => Number.isNaN(se))) return [];
  return Promise.all(rows.map((row) => (row.separated ? undefined : engine.oddsEffect(row, 1))));
}

export async function summary(engine: Remote, fitted: Fitted<"logistic">): Promise<Section[]> {
  const { fit } = fitted;
  const all = fit.parts.length > 0 ? fit.parts.flatMap(({ coefficients }) => coefficients) : fit.coefficients;
  const { head, rows, ...table } = coefficientTable({ ...fit, coefficients: all });
  const contests = fit.parts.flatMap(({ name, coefficients }) => coefficients.map(() => name));
  const effects = await oddsEffects(engine, all, fit.status);
  return summaryOf(engine, fitted, {
    ...table,
    head: [...(contests.length > 0 ? ["Log-odds of"] : []), ...head, ...(effects.length > 0 ? ["Odds × "] : [])],
    rows: rows.map((row, j) => ({
      ...row,
      cells: [
        ...contests.slice(j, j + 1),
        ...row.cells,
        ...effects.slice(j, j + 1).map((effect) => figure(effect?.ratio, 3)),
      ],
    })),
  });
}

export async function arithmetic(engine: Remote, fitted: Fitted<"logistic">, row: Table): Promise<Some<Block>> {
  const { fit } = fitted;
  const { logOdds: [z] = [], strengths = [], probabilities = [] } = await engine.predict(fit, row);
  if (fit.classes.length === 2)
    return [
      ...(await scoreOf(engine, fitted, row, ["Log-odds z", z])),
      {
        math: [
          tex`p = \frac{1}{1 + e^{-z}}`,
          tex`{}= \frac{1}{1 + e^{-${bracketed(num(z, 4, 3))}}}`,
          tex`{}= ${num(probabilities[1], 3)}`,
        ],
      },
    ];
  const rows = fit.classes.map((name, k) => ({
    cells: [name, figure(strengths[k], 4, 3), figure(probabilities[k], 3)],
  }));
  return [
    { table: { caption: "Scores", head: [fit.target, "Score z", "Probability"], rows } },
    { math: [tex`p_k = e^{z_k} \big/ \textstyle\sum_j e^{z_j}`] },
  ];
}
