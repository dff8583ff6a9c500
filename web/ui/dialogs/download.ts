import { strToU8, zipSync } from "fflate";

/** A phone opens a file by its type, and takes one without a type for plain text. */
const types: Record<string, string> = {
  csv: "text/csv",
  html: "text/html",
  json: "application/json",
  md: "text/markdown",
  py: "text/x-python",
  R: "text/x-r",
  svg: "image/svg+xml",
  tex: "application/x-tex",
  txt: "text/plain",
};

/** Excel takes a CSV file for UTF-8 only if it starts with a byte-order mark. */
export const asSaved = (text: string, name: string): string => (name.endsWith(".csv") ? `\ufeff${text}` : text);

/** A host may block this in silence, so whoever calls it also offers a way to copy. */
export function download(contents: Blob | string, name: string): void {
  const type = `${types[name.replace(/.*\./, "")]};charset=utf-8`;
  const href = URL.createObjectURL(
    typeof contents === "string" ? new Blob([asSaved(contents, name)], { type }) : contents,
  );
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** The same files give the same bytes. */
export const zipOf = (files: [path: string, contents: string | Uint8Array][]): Blob => {
  const entries = files.map(([path, contents]) => [path, typeof contents === "string" ? strToU8(contents) : contents]);
  const bytes = zipSync(Object.fromEntries(entries), { level: 3, mtime: new Date(2000, 0, 1) });
  return new Blob([bytes as Uint8Array<ArrayBuffer>], { type: "application/zip" });
};
