import { range } from "d3-array";
import * as v from "valibot";
import { ChalklineError } from "../error.ts";
import { enforce } from "../limits.ts";
import { parseOptions } from "../parse-options.ts";
import { dataRows } from "./body.ts";
import { columnFrom, type Draft, type Setting } from "./columns.ts";
import { delimitedRows } from "./delimited.ts";
import { layoutOf, namesFrom } from "./header.ts";
import { evidenceIn, likelierMark } from "./numbers.ts";
import {
  type Cell,
  type Reading,
  type ReadOptions,
  type ReadTable,
  type Row,
  separators,
  usualMissing,
} from "./options.ts";
import { listed, quoted } from "./wording.ts";
import { workbookRows } from "./workbook.ts";

const readSchema = v.strictObject({
  encoding: v.optional(v.string()),
  sheet: v.optional(v.string()),
  separator: v.optional(v.picklist(separators)),
  decimal: v.optional(v.picklist([".", ","])),
  headerRow: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0))),
  types: v.optional(v.record(v.string(), v.picklist(["number", "text"]))),
  missing: v.optional(v.array(v.string())),
  keepCase: v.optional(v.boolean()),
  onProgress: v.optional(v.function()),
});

function decode(bytes: Uint8Array, encoding = "UTF-8"): string {
  const notThat = new ChalklineError(
    "encoding",
    `The file is not ${encoding} text. Choose its encoding, or save it again as “CSV UTF-8” or xlsx.`,
  );
  let text: string;
  try {
    text = new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw notThat;
  }
  // UTF-16, and much that is not text at all, is valid UTF-8 with zeros in it.
  if (text.includes("\0")) throw notThat;
  return text;
}

function tableFrom(rows: Row[], options: ReadOptions, source: Partial<Reading>, notes: string[]): ReadTable {
  if (rows.length === 0) throw new ChalklineError("file", "The file is empty.");
  const missing = new Set(options.missing ?? usualMissing);
  const { header, body } = dataRows(
    layoutOf(rows, options.headerRow, missing, notes),
    source.separator,
    missing,
    notes,
  );
  const used = range((header ?? body[0])?.cells.length ?? 0).filter(
    (j) =>
      [header, ...body.slice(0, 1)].some((row) => (row?.cells[j] ?? "") !== "") ||
      body.some(({ cells }) => (cells[j] ?? "") !== ""),
  );
  enforce("rows", body.length, "The file has");
  enforce("cells", body.length * used.length, "The file has");

  const names = namesFrom(header, used, notes);
  const unknown = Object.keys(options.types ?? {}).find((name) => !names.includes(name));
  if (unknown !== undefined)
    throw new ChalklineError(
      "option",
      `“types” names ${quoted(unknown)}, but the columns are ${listed(names.map(quoted))}.`,
    );
  const drafts = used.map((j, k): Draft => {
    const cells = body.map(({ cells: { [j]: cell = "" } }): Cell => (missing.has(String(cell)) ? "" : cell));
    return { name: names[k] as string, cells, evidence: evidenceIn(cells) };
  });
  const mark = likelierMark(drafts.map(({ evidence }) => evidence));
  const setting: Setting = { body, options, separator: source.separator, mark, notes };
  const columns = drafts.map((draft, k) => {
    options.onProgress?.(0.6 + (0.4 * k) / drafts.length);
    return columnFrom(draft, setting);
  });
  const doubted = source.separator === ";" && drafts.some(({ evidence }) => evidence.doubtful >= 0);
  return {
    columns,
    notes,
    reading: { ...source, decimal: options.decimal ?? mark ?? (doubted ? "," : "."), headerRow: header?.number ?? 0 },
  };
}

function readText(text: string, options: ReadOptions = {}): ReadTable {
  const { rows, separator } = delimitedRows(text, options);
  return tableFrom(rows, options, separator ? { separator } : {}, []);
}

/** Reads CSV, TSV, whitespace-separated text or an xlsx workbook. */
export async function readTable(bytes: Uint8Array, options: ReadOptions = {}): Promise<ReadTable> {
  parseOptions(readSchema, options);
  if (!ArrayBuffer.isView(bytes))
    throw new ChalklineError("option", "readTable needs the file’s bytes, as a Uint8Array.");
  enforce("megabytes", bytes.byteLength / 1e6, "The file has");
  const isZip = [0x50, 0x4b, 3, 4].every((byte, i) => bytes[i] === byte);
  if (!isZip) return readText(decode(bytes, options.encoding), options);
  const { rows, sheet, sheets } = await workbookRows(bytes, options);
  const notes =
    sheets.length > 1 && options.sheet === undefined
      ? [`Read the sheet ${quoted(sheet)}. The workbook has ${listed(sheets.map(quoted))}.`]
      : [];
  return tableFrom(rows, options, { sheet, sheets }, notes);
}
