import { builtin } from "../../../data/builtins.ts";
import type { Dataset } from "../../../data/dataset.ts";
import { applyEdits, type Edited, type Edits } from "../../../data/edits.ts";
import { ChalklineError } from "../../../data/error.ts";
import { ownDataset } from "../../../data/own.ts";
import { generatedDataset, isGenerated, type Source, sampleOf } from "../../../data/sources.ts";
import type { Table } from "../../../data/table.ts";
import type { Remote } from "../../../engine/remote.ts";
import type { Declarations } from "../../../scene/options.ts";
import { optionValues, type Scene, unmetNeed } from "../../../scene/scene.ts";
import type { Inputs, Lab } from "./lab.ts";

// The same edits must give the very same arrays, or the engine's remembered answers are lost.
const applied = new WeakMap<Table, WeakMap<Edits, Edited>>();

function edited(original: Table, edits: Edits): Edited {
  const known = applied.get(original) ?? new WeakMap<Edits, Edited>();
  const result = known.get(edits) ?? applyEdits(original, edits);
  applied.set(original, known.set(edits, result));
  return result;
}

async function datasetOf(engine: Remote, source: Source): Promise<Dataset> {
  if (source.name === "own") return ownDataset(source);
  const { name } = source;
  return isGenerated(name)
    ? generatedDataset(name, source, await engine.generate(name, sampleOf(source)))
    : builtin(name);
}

/** What a lab works from. `atRest` is the scene from before the gesture under way, if there is one. */
export async function inputsOf(
  engine: Remote,
  lab: Lab,
  scene: Scene,
  atRest: Scene | undefined,
): Promise<Inputs<Declarations>> {
  const source = scene.data;
  const dataset = await datasetOf(engine, source);
  const original = dataset.table;
  const restingEdits = atRest?.data === source ? atRest.edits : scene.edits;
  return {
    options: optionValues(lab, scene),
    data: {
      ...dataset,
      ...edited(original, scene.edits),
      source,
      original,
      atRest: edited(original, restingEdits).table,
    },
  };
}

export function requireSuitable(lab: Lab, scene: Scene): void {
  const need = unmetNeed(lab, scene);
  if (!need) return;
  throw new ChalklineError(
    "table",
    `This lab needs ${need}. Choose other data, or import yours again and check each column’s type.`,
  );
}
