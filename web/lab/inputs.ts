import { builtin } from "../data/builtins.ts";
import type { Dataset } from "../data/dataset.ts";
import { applyEdits, type Edited, type Edits, isEdited, noEdits, onlySetup } from "../data/edits.ts";
import { ChalklineError } from "../data/error.ts";
import { ownDataset } from "../data/own.ts";
import type { Setup } from "../data/setup.ts";
import { generatedDataset, isGenerated, type Source, sampleOf } from "../data/sources.ts";
import type { Table } from "../data/table.ts";
import type { Remote } from "../engine/remote.ts";
import type { Declarations } from "../scene/options.ts";
import { optionValues, type Scene, unmetNeed } from "../scene/scene.ts";
import { withCategories, withDerived } from "./derived.ts";
import type { Data, Inputs, Lab } from "./lab.ts";

type Prepared = Edited & Pick<Data, "uncoded" | "faults">;

// The same edits must give the very same arrays, or the engine's remembered answers are lost.
const applied = new WeakMap<Table, WeakMap<Edits, Prepared>>();

/** A point that was dragged along a derived column stays where it was put. */
function withOwnCells({ columns }: Table, ids: Int32Array, edits: Edits): Table {
  const isDerived = ([name]: [string, unknown]): boolean => !!edits.setup?.derived?.some((each) => each.name === name);
  const cells = Object.entries(edits.cells).map(([id, own]) => [
    ids.indexOf(Number(id)),
    Object.fromEntries(Object.entries(own).filter(isDerived)),
  ]);
  return applyEdits({ columns }, { ...noEdits, cells: Object.fromEntries(cells) }).table;
}

async function prepare(engine: Remote, original: Table, edits: Edits): Promise<Prepared> {
  const { table, ids } = applyEdits(original, edits);
  if (!edits.setup) return { table, ids, uncoded: table, faults: new Map() };
  const extended = await withDerived(engine, table, edits.setup.derived);
  const uncoded = edits.setup.derived ? withOwnCells(extended.table, ids, edits) : table;
  return { table: withCategories(uncoded, edits.setup), ids, uncoded, faults: extended.faults };
}

async function prepared(engine: Remote, original: Table, edits: Edits): Promise<Prepared> {
  const known = applied.get(original) ?? new WeakMap<Edits, Prepared>();
  const result = known.get(edits) ?? (await prepare(engine, original, edits));
  applied.set(original, known.set(edits, result));
  return result;
}

const unedited = new WeakMap<Setup, Edits>();

function withoutRowEdits(edits: Edits): Edits {
  if (!edits.setup || !isEdited(edits)) return edits.setup ? edits : noEdits;
  if (!unedited.has(edits.setup)) unedited.set(edits.setup, onlySetup(edits));
  return unedited.get(edits.setup) as Edits;
}

/** A scene's data set with other edits than the scene's. */
export async function dataWith(engine: Remote, source: Source, edits: Edits, restingEdits = edits): Promise<Data> {
  const dataset = await datasetOf(engine, source);
  const using = (each: Edits): Promise<Prepared> => prepared(engine, dataset.table, each);
  return {
    ...dataset,
    ...(await using(edits)),
    source,
    edits,
    setup: edits.setup,
    original: edits.setup ? (await using(withoutRowEdits(edits))).table : dataset.table,
    atRest: (await using(restingEdits)).table,
  };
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
  const restingEdits = atRest?.data === scene.data ? atRest.edits : scene.edits;
  return { options: optionValues(lab, scene), data: await dataWith(engine, scene.data, scene.edits, restingEdits) };
}

export function requireSuitable(lab: Lab, scene: Scene): void {
  const need = unmetNeed(lab, scene);
  if (!need) return;
  throw new ChalklineError(
    "table",
    `This lab needs ${need}. Choose other data, or import yours again and check each column’s type.`,
  );
}
