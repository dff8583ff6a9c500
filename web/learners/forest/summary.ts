import type { Table } from "../../data/table.ts";
import type { Remote } from "../../engine/remote.ts";
import { extent } from "../../plot/span.ts";
import { withColumn } from "../../text/labels.ts";
import { figure, grouped, percent } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import type { Block, Section, Some } from "../../view/blocks.ts";
import { errorByTrees, importanceSection } from "../ensembles.ts";
import type { Fitted } from "../learner.ts";

type Forest = Fitted<"forest">;

export async function summary(_: Remote, { fit, report, classifies, options }: Forest): Promise<Section[]> {
  const { oobError } = fit.metrics;
  const error = classifies ? `${percent(oobError)} wrong` : `an MSE of ${figure(oobError)}`;
  return [
    {
      id: "out-of-bag",
      title: "Out of bag",
      blocks: [
        {
          text: `${plural(options.trees, "tree")}, with ${grouped(report.tried)} of ${plural(report.features.length, "feature")} to choose from at each split.`,
        },
        oobError !== undefined && {
          text: `Predicting each row’s “${fit.target}” by the trees that did not see it gives ${error}.`,
        },
        oobError !== undefined && {
          plots: [
            errorByTrees("Out-of-bag error", classifies ? "% wrong" : "MSE", report.oobErrors, 1, classifies ? 100 : 1),
          ],
        },
      ],
    },
    importanceSection(fit.target, report.features, report.importance),
  ];
}

export async function arithmetic(engine: Remote, { fit, classifies }: Forest, row: Table): Promise<Some<Block>> {
  const votes = await engine.forestVotes(row, fit.predictor);
  const [low, high] = extent(votes);
  if (!classifies)
    return [
      {
        text: `The ${plural(votes.length, "tree gives", "trees give")} from ${figure(low)} to ${figure(high)} for “${fit.target}”. The prediction is the mean.`,
      },
    ];
  const rows = fit.classes.map((name, k) => ({
    cells: [withColumn(fit.target, name), grouped(votes.filter((vote) => vote === k).length)],
  }));
  return [
    { table: { caption: "The trees’ votes", head: ["Class", "Trees that name it"], rows } },
    {
      aside:
        "A probability is the class’s share of each tree’s leaf, averaged. Where every leaf is pure, that is its share of the votes.",
    },
  ];
}
