// An xlsx workbook into rows of cells.
import { strFromU8, Unzip, UnzipInflate, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/universal";
import { ChalklineError } from "../error.ts";
import { enforce, limits } from "../limits.ts";
import { tidied } from "./delimited.ts";
import type { Cell, ReadOptions, Row } from "./options.ts";
import { listed, quoted } from "./wording.ts";

/** One value in a far corner makes a grid of that size, so the corner is found before the grid is made. */
function enforceExtent(xml: string): number {
  let [rows, columns] = [0, 0];
  for (const [, letters = "", row] of xml.matchAll(/<(?:\w+:)?c [^>]*?\br="([A-Z]{1,3})(\d+)"[^>]*?(?<!\/)>/g)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((total, letter) => 26 * total + letter.charCodeAt(0) - 64, 0),
    );
  }
  if (rows > limits.rows + 100) enforce("rows", rows - 1, "A sheet of the workbook has");
  return rows * columns;
}

/** The sizes that an archive states may be false, and all of it would be unpacked before that showed. */
function enforceTrueSize(bytes: Uint8Array, wanted: (name: string) => boolean): void {
  let unpacked = 0;
  const archive = new Unzip((part) => {
    part.ondata = (_, chunk) => {
      unpacked += chunk?.length ?? 0;
    };
    if (wanted(part.name)) part.start();
  });
  archive.register(UnzipInflate);
  // Small pieces, since each can swell a thousandfold.
  for (let start = 0; start < bytes.length; start += 8192) {
    archive.push(bytes.subarray(start, start + 8192));
    enforce("megabytes", unpacked / 1e6, "Unpacked, the workbook has at least");
  }
}

/** The workbook's XML, unpacked within the limits and stored again, so that the reader has nothing to unpack. */
function withinLimits(bytes: Uint8Array): Uint8Array {
  const wanted = (name: string): boolean => /\.(xml|rels)$/.test(name);
  let unpacked = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (wanted(name)) unpacked += originalSize;
      return false;
    },
  });
  enforce("megabytes", unpacked / 1e6, "Unpacked, the workbook has");
  enforceTrueSize(bytes, wanted);
  const parts = unzipSync(bytes, { filter: ({ name }) => wanted(name) });
  const cells = Object.entries(parts).map(([name, xml]) =>
    name.includes("worksheets/") ? enforceExtent(strFromU8(xml)) : 0,
  );
  enforce(
    "cells",
    cells.reduce((sum, count) => sum + count, 0),
    "The workbook has",
  );
  return zipSync(parts, { level: 0 });
}

function cellOf(value: unknown): Cell {
  if (typeof value === "number") return value;
  if (value instanceof Date) return value.toISOString().slice(0, 19).replace("T00:00:00", "").replace("T", " ");
  return typeof value === "boolean" ? String(value).toUpperCase() : tidied(String(value ?? ""));
}

export async function workbookRows(
  bytes: Uint8Array,
  options: ReadOptions,
): Promise<{ rows: Row[]; sheet: string; sheets: string[] }> {
  let all: { sheet: string; data: unknown[][] }[];
  try {
    const stored = withinLimits(bytes);
    options.onProgress?.(0.15);
    all = await readXlsxFile(stored);
    // The reader names a sheet whose part is missing, and gives it no rows at all.
    if (all.some(({ data }) => !data)) throw new Error("A sheet is missing");
  } catch (error) {
    if (error instanceof ChalklineError) throw error;
    throw new ChalklineError(
      "file",
      "The file is a zip archive, but not an xlsx workbook that can be read. Save it again as xlsx or CSV.",
    );
  }
  const sheets = all.map(({ sheet }) => sheet);
  const chosen =
    options.sheet === undefined
      ? (all.find(({ data }) => data.length > 1) ?? all[0])
      : all.find(({ sheet }) => sheet === options.sheet);
  if (!chosen)
    throw new ChalklineError(
      "option",
      `There is no sheet called ${quoted(options.sheet)}. The workbook has ${listed(sheets.map(quoted))}.`,
    );
  const rows = chosen.data.map((values, index) => ({ number: index + 1, cells: values.map(cellOf) }));
  return { rows: rows.filter(({ cells }) => cells.some((cell) => cell !== "")), sheet: chosen.sheet, sheets };
}
