// The numbers of an activity. Each is a lab's reading, or a formula of them that the engine works out.
import { ChalklineError } from "../data/error.ts";
import { tableOf } from "../data/table.ts";
import { namesIn } from "../engine/formulas.ts";
import type { Remote } from "../engine/remote.ts";
import { inputsOf, requireSuitable } from "../lab/inputs.ts";
import type { Evidence, Lab } from "../lab/lab.ts";
import { findLab } from "../labs/labs.ts";
import type { Declarations } from "../scene/options.ts";
import type { Scene } from "../scene/scene.ts";

/** Each name's value, worked out only if a formula uses it. NaN where there is none. */
export type Names = Map<string, () => Promise<number>>;

export function once<T>(work: () => Promise<T>): () => Promise<T> {
  let answer: Promise<T> | undefined;
  return () => (answer ??= work());
}

export async function evaluate(engine: Remote, names: Names, formula: string): Promise<number> {
  const plain = names.get(formula.trim());
  if (plain) return plain();
  // A table needs a column to have a row.
  const columns: [string, Float64Array][] = [[" ", Float64Array.of(0)]];
  for (const name of namesIn(formula)) {
    const value = names.get(name);
    if (value) columns.push([name, Float64Array.of(await value())]);
  }
  try {
    return (await engine.evaluateColumn(tableOf(...columns), formula))[0] as number;
  } catch (error) {
    if (error instanceof ChalklineError && error.code === "not-finite") return Number.NaN;
    throw error;
  }
}

async function evidenceOf(engine: Remote, lab: Lab, scene: Scene): Promise<Evidence<Declarations, unknown, unknown>> {
  requireSuitable(lab, scene);
  const inputs = await inputsOf(engine, lab, scene, undefined);
  const result = await lab.compute(engine, inputs);
  return {
    ...inputs,
    engine,
    result,
    slow: once(async () => lab.slow?.run(engine, lab.slow.request(inputs, result), () => {})),
  };
}

/** The readings of a lab in one scene, each under its name with `prefix` in front. `blaming` rewords a failure of the lab itself. */
export function readingsOf(
  engine: Remote,
  labId: string,
  scene: () => Promise<Scene>,
  prefix = "",
  blaming = <T>(work: () => Promise<T>): Promise<T> => work(),
): Names {
  const lab = findLab(labId);
  const evidence = once(() => blaming(async () => evidenceOf(engine, lab, await scene())));
  return new Map(
    Object.entries(lab.readings).map(([name, [, read]]) => [
      prefix + name,
      once(async () => Number((await read(await evidence())) ?? Number.NaN)),
    ]),
  );
}
