// An xlsx workbook, and which of its sheets holds the data.

import { max, sum } from "d3-array";
import { ChalklineError } from "../../error.ts";
import { enforce } from "../../limits.ts";
import { filledIn } from "../cell-kinds.ts";
import type { Note } from "../findings.ts";
import { isNumber } from "../numbers.ts";
import type { ReadOptions, Source } from "../options.ts";
import { listed, quoted } from "../wording.ts";
import { formatsIn } from "./formats.ts";
import { type Parts, tagsIn, unpackParts } from "./parts.ts";
import { type Book, readSheet, type Sheet, sharedStrings } from "./sheet.ts";

interface Named extends Sheet {
  name: string;
  isHidden: boolean;
}

/** The parts that one part refers to. */
function relationsOf(parts: Parts, path: string): { id: string | undefined; type: string; path: string }[] {
  const folder = path.replace(/[^/]*$/, "");
  return tagsIn(parts[`${folder}_rels/${path.slice(folder.length)}.rels`], "Relationship").map(
    ({ Id, Type = "", Target = "" }) => ({
      id: Id,
      type: Type.replace(/.*\//, ""),
      path: Target.startsWith("/") ? Target.slice(1) : folder + Target,
    }),
  );
}

function sheetsIn(parts: Parts, options: ReadOptions): Named[] {
  const path = relationsOf(parts, "").find(({ type }) => type === "officeDocument")?.path ?? "xl/workbook.xml";
  const relations = relationsOf(parts, path);
  const partOf = (wanted: string): Uint8Array | undefined =>
    parts[relations.find(({ type }) => type === wanted)?.path ?? ""];
  const book: Book = {
    strings: sharedStrings(partOf("sharedStrings")),
    formats: formatsIn(partOf("styles")),
    countsFrom1904: tagsIn(parts[path], "workbookPr").some(({ date1904 }) => date1904 === "1" || date1904 === "true"),
  };
  let cells = 0;
  return tagsIn(parts[path], "sheet").flatMap(({ name = "", id, state = "visible" }, index, all) => {
    const relation = relations.find((each) => each.id === id);
    // A chart can have a sheet to itself.
    if (relation && relation.type !== "worksheet") return [];
    const part = parts[relation?.path ?? ""];
    if (!part) throw new Error("A sheet is missing");
    options.onProgress?.(0.15 + (0.4 * index) / all.length);
    const sheet = readSheet(part, book);
    cells += sheet.rows.length * (sheet.rows[0]?.cells.length ?? 0);
    enforce("cells", cells, "The workbook has at least");
    return [{ ...sheet, name, isHidden: state !== "visible" }];
  });
}

/** The first sheet in sight that is a table of numbers, or is not dwarfed by another, as a read-me is. */
function likeliest(sheets: Named[]): Named | undefined {
  const measured = sheets
    .filter(({ isHidden, rows }) => !isHidden && rows.length > 1)
    .map((sheet) => {
      const sample = sheet.rows.slice(0, 100).flatMap(({ cells }) => cells.filter((cell) => cell !== ""));
      return { sheet, size: sum(sheet.rows, filledIn), share: sample.filter(isNumber).length / sample.length };
    });
  const largest = max(measured, ({ size }) => size) ?? 0;
  const found = measured.find(({ sheet, size, share }) =>
    share > 0.2 ? sheet.rows.length > 4 || 5 * size >= largest : size === largest,
  );
  return found?.sheet ?? sheets.find(({ rows }) => rows.length > 0) ?? sheets[0];
}

export function workbookRows(bytes: Uint8Array, options: ReadOptions, notes: Note[]): Source {
  let all: Named[] = [];
  try {
    all = sheetsIn(unpackParts(bytes), options);
  } catch (error) {
    if (error instanceof ChalklineError) throw error;
  }
  if (all.length === 0)
    throw new ChalklineError(
      "file",
      "The file is a zip archive, but not an xlsx workbook that can be read. Save it again as xlsx or CSV.",
    );
  const sheets = all.map(({ name }) => name);
  const has = `The workbook has ${listed(sheets.map(quoted))}.`;
  const chosen = options.sheet === undefined ? likeliest(all) : all.find(({ name }) => name === options.sheet);
  if (!chosen) throw new ChalklineError("option", `There is no sheet called ${quoted(options.sheet)}. ${has}`);
  if (sheets.length > 1 && options.sheet === undefined)
    notes.push({ kind: "sheet", text: `Read the sheet ${quoted(chosen.name)}. ${has}` });
  notes.push(...chosen.notes.map((text): Note => ({ kind: "cells", text })));
  return { rows: chosen.rows, reading: { sheet: chosen.name, sheets } };
}
