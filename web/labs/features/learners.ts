// The three learners that stand side by side, and their cross-validated errors.

import type { Table } from "../../data/table.ts";
import type { Spec } from "../../engine/core.ts";
import type { Steps } from "../../engine/host.ts";
import type { Remote } from "../../engine/remote.ts";
import { validatedErrors } from "../kit/studies.ts";
import type { Options } from "./options.ts";

export type Settings = Pick<Options, "move" | "k" | "depth">;

export const learnerNames = (classifies: boolean): string[] => [
  classifies ? "Logistic regression" : "Linear regression",
  "Nearest neighbours",
  "Decision tree",
];

export function specsFor({ move, k, depth }: Settings, response: string, terms: string[], classifies: boolean): Spec[] {
  const formula = `${response} ~ ${terms.join(" + ") || "1"}`;
  return [
    classifies ? { model: "logistic", formula, multiclass: "softmax" } : { model: "linear", formula },
    // The move called scaling is the one that would otherwise be made unseen.
    { model: "knn", formula, k, standardize: move !== "scaling", scored: false },
    { model: "tree", formula, maxDepth: depth, minLeaf: 5 },
  ];
}

/** For each set of features, each learner's error. */
export type Errors = (number | undefined)[][];

export async function errorsOf(engine: Remote, table: Table, sets: Spec[][], steps: Steps): Promise<Errors> {
  const count = sets.flat().length;
  const errors = await validatedErrors(engine, table, sets.flat(), (share) => steps(share, share + 1 / count));
  return sets.map(({ length }) => errors.splice(0, length));
}
