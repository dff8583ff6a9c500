// What sort of thing a cell holds, as evidence of what its row is.
import { range } from "d3-array";
import { isPlaceholder } from "./missing.ts";
import { isNumber, unitOf } from "./numbers.ts";
import type { Cell, Row } from "./options.ts";

export type Kind = "none" | "number" | "date" | "word";

export function kindOf(cell: Cell | undefined, missing: Set<string>): Kind {
  if (cell === undefined || cell === "" || missing.has(String(cell)) || isPlaceholder(cell)) return "none";
  if (isNumber(cell) || unitOf(cell)?.isKnown) return "number";
  return /^\d+([-/.:])\d+([-/.: T]|$)/.test(String(cell)) ? "date" : "word";
}

/** For each column, the kind that most of its values have in the first rows. */
export function columnKinds(rows: Row[], width: number, missing: Set<string>): Kind[] {
  const sample = rows.slice(0, Math.ceil(Math.min(300, 5e4 / width)) + 2);
  return range(width).map((j) => {
    const kinds = sample.map(({ cells }) => kindOf(cells[j], missing)).filter((kind) => kind !== "none");
    if (kinds.length === 0) return "none";
    const isMost = (wanted: Kind): boolean => 2 * kinds.filter((kind) => kind === wanted).length > kinds.length;
    return (["number", "date"] as const).find(isMost) ?? "word";
  });
}

export const placesOf = (kinds: Kind[], ...wanted: Kind[]): number[] =>
  range(kinds.length).filter((j) => wanted.includes(kinds[j] as Kind));

export const filledIn = ({ cells }: Row): number => cells.filter((cell) => cell !== "").length;
