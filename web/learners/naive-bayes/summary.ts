import type { Table } from "../../data/table.ts";
import type { Remote } from "../../engine/remote.ts";
import { figure } from "../../text/numbers.ts";
import { tex } from "../../text/rich.ts";
import type { Block, Section, Some, TextTable } from "../../view/blocks.ts";
import type { Fitted } from "../learner.ts";

type Bayes = Fitted<"naive-bayes">;

function likelihoods({ fit, state }: Bayes): TextTable {
  const line = (name: string, cell: (k: number) => string): { cells: string[] } => ({
    cells: [name, ...fit.classes.map((_, k) => cell(k))],
  });
  return {
    caption: "Each feature within each class",
    head: ["", ...fit.classes.map((name) => `${fit.target} = ${name}`)],
    rows: [
      line("Prior", (k) => figure(state.priors[k], 3)),
      ...state.likelihoods.flatMap(({ feature, levels, shares, mean, sd }) =>
        mean.length > 0
          ? line(`${feature}: mean, SD`, (k) => `${figure(mean[k])}, ${figure(sd[k], 3)}`)
          : levels.map((level, i) => line(`${feature} = ${level}`, (k) => figure(shares[k]?.[i], 3))),
      ),
    ],
  };
}

export const summary = async (_: Remote, fitted: Bayes): Promise<Section[]> => [
  { id: "likelihoods", title: "Each feature within each class", wide: true, blocks: [{ table: likelihoods(fitted) }] },
];

export async function arithmetic(engine: Remote, { fit }: Bayes, row: Table): Promise<Some<Block>> {
  const { priors, factors, features, products } = await engine.bayesFactors(row, fit.predictor);
  const line = (name: string, values: (number | undefined)[]): { cells: string[] } => ({
    cells: [name, ...values.map((value) => figure(value, 3))],
  });
  const rows = [
    line("Prior", [...priors]),
    ...features.map((name, j) =>
      line(
        `× ${name}`,
        factors.map((column) => column[j]),
      ),
    ),
    line("= product", [...products]),
  ];
  return [
    {
      table: {
        caption: "The prior, times each feature’s share or density",
        head: ["", ...fit.classes.map((name) => `${fit.target} = ${name}`)],
        rows,
      },
    },
    { math: [tex`p_k = \text{product}_k \big/ \textstyle\sum_j \text{product}_j`] },
  ];
}
