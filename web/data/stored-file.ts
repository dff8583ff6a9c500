// Files of Chalkline's own, which name their kind and the version of its format in their first field.
import * as v from "valibot";
import { ChalklineError } from "./error.ts";

export const isOfKind = (stored: unknown, kind: string): stored is Record<string, unknown> =>
  typeof stored === "object" && stored !== null && Object.hasOwn(stored, kind);

export function parseStored<Schema extends v.GenericSchema>(
  kind: string,
  schema: Schema,
  stored: unknown,
  newest: number,
): v.InferOutput<Schema> {
  const version = isOfKind(stored, kind) && stored[kind];
  if (typeof version === "number" && version > newest)
    throw new ChalklineError(
      "file",
      `It comes from a newer Chalkline (format ${version}; this one reads up to ${newest}). Open it in that one.`,
    );
  const { issues, output } = v.safeParse(schema, stored, { abortEarly: true });
  if (issues)
    throw new ChalklineError("file", `It is damaged at “${(v.getDotPath(issues[0]) ?? "its start").slice(0, 60)}”.`);
  return output;
}
