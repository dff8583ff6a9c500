// A control to override each part of how a file was read.
import type { Preview } from "../../../data/read/findings.ts";
import { usualMissing } from "../../../data/read/missing.ts";
import type { ReadOptions } from "../../../data/read/options.ts";
import { choicesOf } from "../../../lab/context.ts";
import type { Field, Some } from "../../../view/blocks.ts";
import { encodings } from "./encodings.ts";

export type Override = (changes: Partial<Record<keyof ReadOptions, unknown>>) => void;

/** They work without a table too, since a refusal often asks for one of them. */
export function readingFields(
  options: ReadOptions,
  table: Preview | undefined,
  isFile: boolean,
  override: Override,
): Some<Field> {
  const { reading } = table ?? {};
  const menu = (
    id: keyof ReadOptions,
    label: string,
    names: Record<string, string>,
    value: string | undefined,
  ): Field => ({
    id,
    label,
    kind: "choice",
    menu: true,
    half: true,
    value: value ?? "",
    choices: Object.entries(value === undefined ? { "": "Automatic", ...names } : names).map(([value, label]) => ({
      value,
      label,
    })),
    set: (chosen) => override({ [id]: chosen || undefined }),
  });
  const missing = (text: string): void => override({ missing: text.split(" ").filter(Boolean) });
  return [
    reading?.sheets
      ? {
          id: "sheet",
          label: "Sheet",
          kind: "choice",
          menu: true,
          half: true,
          choices: choicesOf(reading.sheets),
          value: reading.sheet ?? "",
          set: (sheet) => override({ sheet }),
        }
      : menu(
          "separator",
          "Separator",
          { ",": "Comma", ";": "Semicolon", "\t": "Tab", "|": "Bar", " ": "Spaces" },
          options.separator ?? reading?.separator,
        ),
    menu(
      "decimal",
      "Decimal mark",
      { ".": "Point: 1,234.5", ",": "Comma: 1.234,5" },
      options.decimal ?? reading?.decimal,
    ),
    {
      id: "header",
      label: "Header row (0 for none)",
      kind: "number",
      half: true,
      min: 0,
      step: 1,
      value: options.headerRow ?? reading?.headerRow ?? 1,
      set: (headerRow) => override({ headerRow }),
    },
    isFile && !reading?.sheets && menu("encoding", "Encoding", encodings, options.encoding ?? "UTF-8"),
    {
      id: "missing",
      label: "Also missing",
      kind: "text",
      half: true,
      value: (options.missing ?? table?.missing ?? usualMissing).join(" "),
      set: missing,
    },
  ];
}
