// The files that go with an activity's Markdown, as they are dropped on the editor and saved from it.
import { unzipSync } from "fflate";
import {
  type Attachments,
  baseName,
  bytesOfPicture,
  fileOf,
  pictureIn,
  tableIn,
} from "../activity/markdown/attachments.ts";
import { markdownOf, tablePaths } from "../activity/markdown/write.ts";
import { ChalklineError } from "../data/error.ts";
import { enforce } from "../data/limits.ts";
import type { OwnSource } from "../data/own.ts";
import { askToRead } from "../engine/connection.ts";
import { slugOf } from "../text/file-names.ts";
import { download, zipOf } from "../ui/dialogs/download.ts";
import { type Draft, isEmptied } from "./draft.ts";

/** By name alone, since a browser is not told a dropped file's folder. */
export type DroppedFiles = Map<string, Uint8Array>;

export const isMarkdown = (name: string): boolean => /\.(md|markdown)$/i.test(name);

export async function unpacked(files: File[]): Promise<DroppedFiles> {
  const found: DroppedFiles = new Map();
  let size = 0;
  const admit = (bytes: number): void => {
    size += bytes;
    enforce("megabytes", size / 1e6, "The files have");
  };
  for (const file of files) {
    admit(file.size);
    const bytes = new Uint8Array(await file.arrayBuffer());
    const filter = ({ name, originalSize }: { name: string; originalSize: number }): boolean => {
      admit(originalSize);
      return !/(^|\/)(\._[^/]*)?$/.test(name);
    };
    const inside = /\.zip$/i.test(file.name) ? unzipSync(bytes, { filter }) : { [file.name]: bytes };
    for (const [path, each] of Object.entries(inside)) found.set(baseName(path), each);
  }
  return found;
}

/** A file that has just been dropped comes before what the draft has under that name, and that before an earlier drop. */
export function attachmentsOf(
  draft: Draft,
  dropped: DroppedFiles,
  fresh: DroppedFiles | undefined,
  others: OwnSource[],
): Attachments {
  const [tables, { pictures = {} }] = [tablePaths(draft.present, draft.original), draft.present];
  const bytesAt = (path: string): Uint8Array => {
    const bytes = dropped.get(baseName(path));
    if (bytes) return bytes;
    throw new ChalklineError("file", `Drop “${baseName(path)}” on this page, or choose it with Open.`);
  };
  const isFresh = (path: string): boolean => !!fresh?.has(baseName(path));
  return {
    async table(path) {
      const known = tables.get(path) ?? others.find(({ title }) => title === baseName(path));
      return known && !isFresh(path) && !isEmptied(known) ? known : tableIn(path, bytesAt(path), askToRead);
    },
    picture: async (path) =>
      Object.hasOwn(pictures, path) && !isFresh(path) ? (pictures[path] as string) : pictureIn(bytesAt(path)),
  };
}

/** The text alone, if every file that it names has come from the author's disk. Otherwise a zip with those files. Whether it is all saved. */
export async function saveText(draft: Draft, dropped: DroppedFiles): Promise<boolean> {
  const { present: activity, original, typed } = draft;
  const name = `${slugOf(activity.title) || "activity"}.md`;
  const [tables, files] = [new Map<string, OwnSource>(), [] as [path: string, bytes: Uint8Array][]];
  for (const [path, table] of tablePaths(activity, original)) {
    const [ending, bytes] = dropped.has(baseName(path)) || isEmptied(table) ? [] : await fileOf(table, askToRead);
    const own = ending ? path.replace(/(\.\w+)?$/, ending) : path;
    tables.set(own, table);
    if (bytes) files.push([own, bytes]);
  }
  const text = typed ?? markdownOf(activity, original, tables);
  for (const [path, address] of Object.entries(activity.pictures ?? {}))
    if (!dropped.has(baseName(path)) && JSON.stringify(activity.steps).concat(activity.recap).includes(path))
      files.push([path, bytesOfPicture(address)]);
  // The text stands as deep as its paths climb.
  const folder = "activity/".repeat(Math.max(0, ...files.map(([path]) => path.split("../").length - 1)));
  const placed = files.map(([path, bytes]): [string, Uint8Array] => [
    decodeURIComponent(new URL(path.replace(/[%#?]/g, encodeURIComponent), `file:///${folder}`).pathname.slice(1)),
    bytes,
  ]);
  if (files.length > 0) download(zipOf([[folder + name, text], ...placed]), name.replace(/md$/, "zip"));
  else download(text, name);
  return typed === undefined;
}
