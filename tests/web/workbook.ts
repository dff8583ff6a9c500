import { strToU8, zipSync } from "fflate";

const formats = [
  "General",
  "0%",
  "yyyy-mm-dd hh:mm",
  "h:mm",
  "[h]:mm",
  '0.0 "mm"',
  '0" days"',
  "mmm-yy",
  "[Red]0.0\\ \\h",
];

/** A cell is a number, text, or `{ value, format, type, formula }`. A sheet may also have `merged`, `hidden` and `chart`. */
export function workbook(sheets, { date1904 = false } = {}) {
  const names = Object.keys(sheets);
  const cell = ([place, given]) => {
    if (typeof given === "string") return `<c r="${place}" t="inlineStr"><is><t>${given}</t></is></c>`;
    const {
      value = "",
      format = "General",
      type = "n",
      formula,
    } = typeof given === "number" ? { value: given } : given;
    return `<c r="${place}" t="${type}" s="${formats.indexOf(format)}">${formula ? `<f>${formula}</f>` : ""}<v>${value}</v></c>`;
  };
  const sheet = ({ merged = [], hidden: _hidden, chart: _chart, ...cells }) => {
    const rows = [...Map.groupBy(Object.entries(cells), ([place]) => place.replace(/\D/g, ""))].map(
      ([r, own]) => `<row r="${r}">${own.map(cell).join("")}</row>`,
    );
    return `<worksheet><sheetData>${rows.join("")}</sheetData><mergeCells>${merged.map((ref) => `<mergeCell ref="${ref}"/>`).join("")}</mergeCells></worksheet>`;
  };
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const each = (make) => names.map((name, i) => make(name, i, sheets[name])).join("");
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><workbookPr date1904="${Number(date1904)}"/><sheets>${each((name, i, { hidden }) => `<sheet name="${name}" state="${hidden ? "hidden" : "visible"}" r:id="rId${i}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, i, { chart }) => `<Relationship Id="rId${i}" Type="${type}/${chart ? "chartsheet" : "worksheet"}" Target="worksheets/sheet${i}.xml"/>`)}<Relationship Id="s" Type="${type}/styles" Target="styles.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet><numFmts>${formats.map((code, i) => `<numFmt numFmtId="${164 + i}" formatCode="${code.replaceAll('"', "&quot;")}"/>`).join("")}</numFmts><cellXfs>${formats.map((_, i) => `<xf numFmtId="${164 + i}"/>`).join("")}</cellXfs></styleSheet>`,
    ...Object.fromEntries(names.map((name, i) => [`xl/worksheets/sheet${i}.xml`, sheet(sheets[name])])),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])), { level: 1 });
}

/** Rows as a sheet, from A1. */
export const sheetOf = (rows) =>
  Object.fromEntries(
    rows.flatMap((cells, i) =>
      cells.flatMap((cell, j) => (cell === null ? [] : [[`${String.fromCharCode(65 + j)}${i + 1}`, cell]])),
    ),
  );
