import { getBOMEncoding } from "@exodus/bytes/encoding-browser.js";
import { range } from "d3-array";
import * as v from "valibot";
import { ChalklineError } from "../error.ts";
import { enforce } from "../limits.ts";
import { parseOptions } from "../parse-options.ts";
import { type Column, isNumeric } from "../table.ts";
import { arffRows, isArff } from "./arff.ts";
import { dataRows } from "./body.ts";
import { byColumn } from "./by-column.ts";
import { columnsFrom } from "./columns.ts";
import { delimitedRows } from "./delimited.ts";
import type { Findings, Note, Preview } from "./findings.ts";
import { layoutOf } from "./header.ts";
import { withoutJottings } from "./margins.ts";
import { usualMissing } from "./missing.ts";
import { namesFrom } from "./names.ts";
import { type ReadOptions, type ReadTable, type Source, separators } from "./options.ts";
import { isPlainCsv } from "./plain-csv.ts";
import { listed, quoted } from "./wording.ts";
import { workbookRows } from "./workbook/workbook.ts";

type Reading = Omit<Preview, "isPlain">;

const byName = <T extends v.GenericSchema>(value: T) => v.record(v.string(), value);

const readSchema = v.strictObject({
  encoding: v.optional(v.string()),
  sheet: v.optional(v.string()),
  separator: v.optional(v.picklist(separators)),
  decimal: v.optional(v.picklist([".", ","])),
  decimals: v.optional(byName(v.picklist([".", ",", "both"]))),
  headerRow: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  rows: v.optional(v.record(v.pipe(v.string(), v.digits()), v.boolean())),
  types: v.optional(byName(v.picklist(["number", "text"]))),
  missing: v.optional(v.array(v.string())),
  keepCase: v.optional(v.union([v.boolean(), byName(v.boolean())])),
  mergeSpellings: v.optional(byName(v.boolean())),
  onProgress: v.optional(v.function()),
});

function decode(bytes: Uint8Array, encoding = "UTF-8"): string {
  const notThat = new ChalklineError(
    "encoding",
    `The file is not ${encoding} text. Choose its encoding, or save it again as “CSV UTF-8” or xlsx.`,
  );
  let text: string;
  try {
    text = new TextDecoder(getBOMEncoding(bytes) ?? encoding, { fatal: true }).decode(bytes);
  } catch {
    throw notThat;
  }
  // Much that is not text at all is valid UTF-8 with zeros in it.
  if (text.includes("\0")) throw notThat;
  return text;
}

function sourceOf(bytes: Uint8Array, options: ReadOptions, notes: Note[], mayScan: boolean): Source {
  const startsWith = (...signature: number[]): boolean => signature.every((byte, i) => bytes[i] === byte);
  if (startsWith(0x50, 0x4b, 3, 4)) return workbookRows(bytes, options, notes);
  if (startsWith(0xd0, 0xcf, 0x11, 0xe0))
    throw new ChalklineError(
      "file",
      "The file is an old .xls workbook, or one locked with a password. Open it in a spreadsheet, and save it as xlsx or CSV.",
    );
  const raw = decode(bytes, options.encoding);
  const text = raw.includes("\r") ? raw.replace(/\r\n?/g, "\n") : raw;
  return isArff(text) ? arffRows(text) : delimitedRows(text, options, notes, mayScan);
}

function requireColumns(names: string[], options: ReadOptions): void {
  for (const option of ["types", "decimals", "keepCase", "mergeSpellings"] as const) {
    const unknown = Object.keys(options[option] ?? {}).find((name) => !names.includes(name));
    if (unknown !== undefined)
      throw new ChalklineError(
        "option",
        `“${option}” names ${quoted(unknown)}, but the columns are ${listed(names.map(quoted))}.`,
      );
  }
}

function withQuestions(bytes: Uint8Array, given: ReadOptions): Reading {
  parseOptions(readSchema, given);
  if (!ArrayBuffer.isView(bytes))
    throw new ChalklineError("option", "readTable needs the file’s bytes, as a Uint8Array.");
  enforce("megabytes", bytes.byteLength / 1e6, "The file has");
  // What the student says of numbers overrules what the top of the file shows.
  return previewOf(bytes, given, !given.decimal && !given.decimals && !given.missing);
}

/** Both ways give the same table, and the tests hold them to it. */
export function previewOf(bytes: Uint8Array, given: ReadOptions, mayScan: boolean): Reading {
  const findings: Findings = { notes: [], questions: [] };
  const { rows, reading, stated } = sourceOf(bytes, given, findings.notes, mayScan);
  if (rows.length === 0) throw new ChalklineError("file", "The file is empty.");
  const options = { ...stated, ...given, types: { ...stated?.types, ...given.types } };
  const { separator } = reading;
  const missing = new Set(options.missing ?? usualMissing);

  const layout = layoutOf(withoutJottings(rows, findings.notes), options.headerRow, missing, findings);
  const { header } = layout;
  const { body, leftOut } = dataRows(layout, separator, missing, options.rows, findings);
  const used = range((header ?? layout.body[0])?.cells.length ?? 0).filter(
    (j) => (header?.cells[j] ?? "") !== "" || body.some((row) => (row.cells[j] ?? "") !== ""),
  );
  enforce("rows", body.length, "The file has");
  enforce("cells", body.length * used.length, "The file has");

  const names = namesFrom(header, used, findings.notes);
  requireColumns(names, given);
  const { rowNumbers, cells, completed } = byColumn(body, used, missing);
  const { columns, mark } = columnsFrom(names, cells, {
    options,
    separator,
    findings,
    missing,
    placeholders: new Set(),
  });
  // A column that began as numbers has turned out to be text, so its cells are needed as they were written.
  if (cells.some(({ scanned }, k) => scanned !== undefined && !isNumeric(columns[k] as Column)))
    return previewOf(bytes, given, false);
  return {
    columns: columns.map(completed),
    ...findings,
    reading: { ...reading, decimal: options.decimal ?? mark ?? ".", headerRow: header?.number ?? 0 },
    rowNumbers,
    leftOut: Array.from(leftOut, ([{ number, cells }, why]) => ({
      number,
      why,
      cells: used.map((j) => cells[j] ?? ""),
    })),
    missing: [...missing],
  };
}

/** As `readTable`, but whatever is in doubt comes back as a question, and the table is read one of the ways. */
export function previewTable(bytes: Uint8Array, options: ReadOptions = {}): Preview {
  const table = withQuestions(bytes, options);
  return { ...table, isPlain: isPlainCsv(bytes, table) };
}

/** Reads CSV, TSV, whitespace-separated text, ARFF or an xlsx workbook. */
export async function readTable(bytes: Uint8Array, options: ReadOptions = {}): Promise<ReadTable> {
  const { columns, notes, questions, reading } = withQuestions(bytes, options);
  const open = questions.find(({ isOpen }) => isOpen);
  if (open) throw new ChalklineError("ambiguous", open.note);
  const all = [...notes, ...questions.map(({ kind, note }) => ({ kind, text: note }))];
  return { columns, notes: all.map(({ text }) => text), noteKinds: all.map(({ kind }) => kind), reading };
}
