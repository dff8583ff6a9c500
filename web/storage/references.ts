// JSON in which a table is named by its content, and not written out.
import { contentId } from "../data/content.ts";
import type { OwnColumn, OwnSource } from "../data/own.ts";

const isOwn = (value: unknown): value is OwnSource =>
  (value as OwnSource | null)?.name === "own" && Array.isArray((value as OwnSource).columns);

/** A drawing has no rows to leave out: its points are edits. */
export function withReferences(value: unknown, note: (columns: OwnColumn[]) => void = () => {}): string {
  return JSON.stringify(value, (_, part) => {
    if (!isOwn(part) || part.drawn) return part;
    note(part.columns);
    return { name: "own", title: part.title, content: contentId(part.columns) };
  });
}

/** Nothing, if any of its tables cannot be found. */
export function resolved(text: string, find: (id: string) => OwnColumn[] | undefined): unknown {
  let isWhole = true;
  const value = JSON.parse(text, (_, part) => {
    if (part?.name !== "own" || typeof part.content !== "string") return part;
    const columns = find(part.content);
    isWhole &&= !!columns;
    return { name: "own", title: part.title, columns };
  });
  return isWhole ? value : undefined;
}
