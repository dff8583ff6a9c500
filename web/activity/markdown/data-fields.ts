// The `data` of a scene, which in Markdown may be a file's path or a data set's name alone.
import { activitySchema } from "../activity.ts";
import { type Schema, withEachField } from "./schema-walk.ts";
import type { Fields, Path } from "./source.ts";

export const schema = activitySchema as unknown as Schema;

export const isPath = (data: string): boolean => /^\.\.?\//.test(data);

export const isData = (path: Path): boolean => /^steps,\d+,(scene|check,reveal),data$/.test(path.join());

/** `tableAt` gives what stands for the file at a path. */
export const withData = (stored: object, tableAt: (path: string) => unknown): Fields =>
  withEachField(schema, stored, (value, _, field) => {
    if (!isData(field) || typeof value !== "string") return value;
    return isPath(value) ? tableAt(value) : { name: value };
  }) as Fields;
