import { at } from "../../core/lists.ts";
import type { Table } from "../../data/table.ts";
import type { Remote } from "../../engine/remote.ts";
import { figure, short } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import type { Block, Section, Some } from "../../view/blocks.ts";
import type { Fitted } from "../learner.ts";

export async function summary(_: Remote, { fit, options, classifies }: Fitted<"knn">): Promise<Section[]> {
  const text = `It has no coefficients. It keeps its ${plural(fit.n, "training row")}, finds the ${options.k} nearest to a new case, and gives ${classifies ? "the commonest" : "the mean"} “${fit.target}” among them.`;
  return [{ id: "neighbours", title: "What it has learned", wide: true, blocks: [{ text }] }];
}

const mostShown = 25;

export async function arithmetic(engine: Remote, { fit }: Fitted<"knn">, row: Table): Promise<Some<Block>> {
  const { rows, distances, weights } = await engine.searchNeighbours(row, fit.predictor);
  const targetOf = (i: number): string => fit.classes[at(fit.cases.observed, i)] ?? short(fit.cases.observed[i]);
  const lines = Array.from(rows.slice(0, mostShown), (i, rank) => ({
    cells: [String(rank + 1), figure(distances[rank], 3), targetOf(i), short(weights[rank], 3)],
  }));
  return [
    {
      table: {
        caption: "The nearest training rows",
        head: ["Neighbour", "Distance", fit.target, "Counts as"],
        rows: lines,
      },
    },
    rows.length > mostShown && { aside: `These are the nearest ${mostShown} of ${rows.length}.` },
  ];
}
