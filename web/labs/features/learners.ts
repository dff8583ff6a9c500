// The three learners that stand side by side, and their cross-validated errors.
import { unlessRefused } from "../../data/error.ts";
import type { Table } from "../../data/table.ts";
import type { Spec } from "../../engine/core.ts";
import type { Steps } from "../../engine/host.ts";
import type { Remote } from "../../engine/remote.ts";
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
  const [errors, count] = [sets.map((): Errors[0] => []), sets.flat().length];
  for (const [i, specs] of sets.entries()) {
    for (const spec of specs) {
      steps(errors.flat().length / count, (errors.flat().length + 1) / count);
      errors[i]?.push((await unlessRefused(engine.crossValidate(table, spec)))?.error);
    }
  }
  return errors;
}
