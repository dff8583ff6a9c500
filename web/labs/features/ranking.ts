// Features taken one at a time, against features chosen together; and a feature that gives the answer away.
import { at } from "../../core/lists.ts";
import { unlessRefused } from "../../data/error.ts";
import { type Column, columnOf, isNumeric, labelsOf, pick, type Table } from "../../data/table.ts";
import type { Association, Spec } from "../../engine/core.ts";
import { namesIn, rName } from "../../engine/formulas.ts";
import type { Steps } from "../../engine/host.ts";
import type { Remote } from "../../engine/remote.ts";
import { candidatesIn } from "./columns.ts";
import { type Errors, errorsOf, type Settings, specsFor } from "./learners.ts";
import { freshName, noiseColumns } from "./moves.ts";
import type { LabInputs } from "./options.ts";

/** Forward selection is given only so many, the most correlated. */
export const mostRanked = 14;

export interface Ranking {
  kind: "ranking";
  table: Table;
  target: string;
  classifies: boolean;
  /** The most correlated first. */
  associations: Association[];
  /** The made-up column, and what it holds before the outcome is known. */
  leak?: { name: string; unknown: Column };
}

const strength = ({ correlation }: Association): number => Math.abs(correlation) || 0;

/** The target again, but for one row in thirty, or but for a little noise. */
async function leakFrom(engine: Remote, { data }: LabInputs, target: Column): Promise<[Column, Column]> {
  const name = freshName(
    data,
    data.source.name === "heart" && target.name === "disease" ? "treated" : `later_${target.name}`,
  );
  const [noise = new Float64Array()] = await noiseColumns(engine, data, 1);
  if (target.values instanceof Float64Array) {
    const { sd = 0, mean = 0 } = (await engine.summarize({ columns: [target] }))[0]?.spread ?? {};
    return [
      { name, values: target.values.map((value, row) => value + 0.1 * sd * at(noise, row)) },
      { name, values: target.values.map(() => mean) },
    ];
  }
  const labels = labelsOf(target);
  const other = (label: string): string => at(labels, (labels.indexOf(label) + 1) % labels.length);
  return [
    {
      name,
      values: target.values.map((label, row) => (label !== null && at(noise, row) > 1.83 ? other(label) : label)),
    },
    { name, values: target.values.map(() => labels[0] ?? null) },
  ];
}

export async function rank(engine: Remote, inputs: LabInputs, target: string): Promise<Ranking> {
  const { data, options } = inputs;
  const column = columnOf(data.table, target);
  const [leak, unknown] = options.move === "leak" ? await leakFrom(engine, inputs, column) : [];
  const all = { columns: [...pick(data.table, ...candidatesIn(inputs), target).columns, ...(leak ? [leak] : [])] };
  const associations = (await engine.associations(all, target))
    .toSorted((a, b) => strength(b) - strength(a))
    .slice(0, mostRanked);
  return {
    kind: "ranking",
    table: pick(all, ...associations.map(({ feature }) => feature), target, ...(leak ? [leak.name] : [])),
    target,
    classifies: !isNumeric(column),
    associations,
    ...(leak && unknown && { leak: { name: leak.name, unknown } }),
  };
}

export interface Chosen {
  feature: string;
  /** How much lower it made the AIC. */
  gain: number;
}

export interface Judged {
  errors: Errors;
  sets: Spec[][];
  /** In the order in which forward selection took them. */
  chosen?: Chosen[];
}

export async function judge(
  engine: Remote,
  ranking: Ranking,
  settings: Settings,
  kept: number,
  steps: Steps,
): Promise<Judged> {
  const { table, target, classifies, associations, leak } = ranking;
  const specs = (names: string[]): Spec[] => specsFor(settings, rName(target), names.map(rName), classifies);
  const features = associations.map(({ feature }) => feature).filter((name) => name !== leak?.name);
  if (leak) {
    const sets = [specs(features), specs([...features, leak.name])];
    const errors = await errorsOf(engine, table, sets, steps);
    const inUse: Errors[0] = [];
    const standIn = `${leak.name}, before it is known`;
    const both = { columns: [...table.columns, { ...leak.unknown, name: standIn }] };
    for (const spec of at(sets, 1))
      inUse.push(await unlessRefused(engine.errorInUse(both, spec, leak.name, standIn, 10, 1)));
    return { sets, errors: [...errors, inUse] };
  }
  steps(0, 0.5);
  const path = (await engine.select(table, at(specs(features), 0), {})).steps;
  const chosen = path.slice(1).map(({ terms, value }, i) => ({
    feature: namesIn(terms.find((term) => !at(path, i).terms.includes(term)) ?? "")[0] ?? "",
    gain: at(path, i).value - value,
  }));
  const sets = [features, chosen.map(({ feature }) => feature)].map((names) => specs(names.slice(0, kept)));
  return {
    sets,
    chosen,
    errors: await errorsOf(engine, table, sets, (share, next = share) => steps((1 + share) / 2, (1 + next) / 2)),
  };
}
