// Which lab made each edit of a table, so that Reset takes back that lab's edits and no others.
import { editsIn, rowFieldsOf } from "../data/edit-fields.ts";
import type { Edits } from "../data/edits.ts";

/** For each field, the labs that changed it in turn, each with what it held before. */
export type EditLog = Record<string, { lab: string; before?: unknown }[]>;

/** `lab` is empty for a change that no lab of this tab made. */
export function logChange(log: EditLog, lab: string, from: Edits, to: Edits, rows: number): void {
  const [before, after] = [rowFieldsOf(from, rows), rowFieldsOf(to, rows)];
  for (const key of new Set([...before.keys(), ...after.keys()])) {
    if (before.get(key) === after.get(key)) continue;
    const turns = log[key] ?? [];
    const last = turns.at(-1);
    if (last?.lab !== lab) turns.push({ lab, before: before.get(key) });
    else if (last.before === after.get(key)) turns.pop();
    if (lab && turns.length > 0) log[key] = turns;
    else delete log[key];
  }
}

/** A cell that another lab has changed since stays as it is, and that lab's Reset then goes back past both. */
export function takeBack(log: EditLog, lab: string, edits: Edits, rows: number): Edits {
  const fields = rowFieldsOf(edits, rows);
  for (const [key, turns] of Object.entries(log)) {
    for (let i = 0; i < turns.length - 1; i++) {
      const [own, next] = turns.slice(i);
      if (own?.lab !== lab || !next) continue;
      next.before = own.before;
      turns.splice(i--, 1);
    }
    const last = turns.at(-1);
    if (last?.lab !== lab) continue;
    if (last.before === undefined) fields.delete(key);
    else fields.set(key, last.before);
  }
  return { ...editsIn(fields, rows), ...(edits.setup && { setup: edits.setup }) };
}
