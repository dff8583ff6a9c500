import { strToU8, zipSync } from "fflate";

/** A phone opens a file by its type, and takes one without a type for plain text. */
const types: Record<string, string> = {
  csv: "text/csv",
  html: "text/html",
  json: "application/json",
  py: "text/x-python",
  R: "text/x-r",
  svg: "image/svg+xml",
  tex: "application/x-tex",
  txt: "text/plain",
};

/** A host may block this in silence, so whoever calls it also offers a way to copy. */
export function download(contents: Blob | string, name: string): void {
  const type = `${types[name.replace(/.*\./, "")]};charset=utf-8`;
  // Excel takes a CSV file for UTF-8 only if it starts with a byte-order mark.
  const start = name.endsWith(".csv") ? "\ufeff" : "";
  const href = URL.createObjectURL(typeof contents === "string" ? new Blob([start, contents], { type }) : contents);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export const zipOf = (files: [path: string, text: string][]): Blob =>
  new Blob(
    [
      zipSync(Object.fromEntries(files.map(([path, text]) => [path, strToU8(text)])), {
        level: 3,
      }) as Uint8Array<ArrayBuffer>,
    ],
    { type: "application/zip" },
  );
