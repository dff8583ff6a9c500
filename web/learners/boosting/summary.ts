import type { Table } from "../../data/table.ts";
import type { Remote } from "../../engine/remote.ts";
import { withColumn } from "../../text/labels.ts";
import { figure, grouped } from "../../text/numbers.ts";
import type { Block, Section, Some } from "../../view/blocks.ts";
import { errorByTrees, importanceSection } from "../ensembles.ts";
import type { Fitted } from "../learner.ts";

type Boosting = Fitted<"boosting">;

export const summary = async (_: Remote, { fit, report, classifies }: Boosting): Promise<Section[]> => [
  {
    id: "rounds",
    title: "Round by round",
    blocks: [
      { plots: [errorByTrees("Training loss", classifies ? "mean loss" : "MSE", report.losses, 0)] },
      { aside: "It never rises, so it cannot say when to stop. Sweep the rounds under Models for that." },
    ],
  },
  importanceSection(fit.target, report.features, report.importance),
];

export async function arithmetic(engine: Remote, { fit, classifies }: Boosting, row: Table): Promise<Some<Block>> {
  const scores = await engine.boostingSteps(row, fit.predictor);
  const last = (scores[0]?.length ?? 1) - 1;
  const rounds = [...[0, 1, 2, 3, 10, 30, 100, 300].filter((round) => round < last), last];
  const names = fit.classes.map((name) => withColumn(fit.target, name));
  const heads = names.length === 2 ? [`Log-odds of ${names[1]}`] : classifies ? names : [fit.target];
  const rows = rounds.map((round) => ({
    cells: [
      round === 0 ? "The start" : `Round ${grouped(round)}`,
      ...scores.map((column) => figure(column[round], 4, 3)),
    ],
  }));
  return [
    { table: { caption: "The sum so far", head: ["After", ...heads], rows } },
    {
      aside: `Each round adds the value of the leaf that the case ends in.${names.length > 2 ? " Softmax turns the scores into probabilities." : ""}`,
    },
  ];
}
