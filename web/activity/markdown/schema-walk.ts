// Going through the fields of an activity beside the schema that each must meet.
import type { Path } from "./source.ts";

/** What is read here of Valibot's schemas. */
export interface Schema {
  type: string;
  default?: unknown;
  literal?: unknown;
  wrapped?: Schema;
  item?: Schema;
  value?: Schema;
  entries?: Record<string, Schema>;
  key?: unknown;
  options?: Schema[];
}

export const isFields = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** Changes each value, the innermost first. A field for which `change` gives nothing is left out. */
export function withEachField(
  schema: Schema | undefined,
  value: unknown,
  change: (value: unknown, schema: Schema, path: Path) => unknown,
  path: Path = [],
): unknown {
  if (!schema) return value;
  const { item, value: anyField, entries, key, options } = schema.wrapped ?? schema;
  if (Array.isArray(value))
    return change(
      value.map((each, i) => withEachField(item, each, change, [...path, i])),
      schema,
      path,
    );
  if (!isFields(value)) return change(value, schema, path);
  const known =
    entries ?? options?.find((each) => each.entries?.[String(key)]?.literal === value[String(key)])?.entries;
  const changed = Object.entries(value).map(([name, field]) => [
    name,
    withEachField(known ? known[name] : anyField, field, change, [...path, name]),
  ]);
  return change(Object.fromEntries(changed.filter(([, field]) => field !== undefined)), schema, path);
}
