// The tables and pictures that an activity's Markdown names, as files beside it.
import { strFromU8, strToU8 } from "fflate";
import { detectFormat, gif, jpeg, PicscrubError, png, webp } from "picscrub";
import * as v from "valibot";
import { contentId } from "../../data/content.ts";
import { ChalklineError, unlessRefused } from "../../data/error.ts";
import { type OwnSource, ownDataset, ownSchema, ownSource } from "../../data/own.ts";
import type { ReadTable } from "../../data/read/options.ts";
import { most } from "../../exercise/fields.ts";
import { Markup } from "../../exercise/markup.ts";
import { columnsOf, csvOf } from "../../export/tables.ts";
import { slugOf } from "../../text/file-names.ts";
import { jsonIn } from "../opening.ts";

/** Each throws a ChalklineError that says why it has none. */
export interface Attachments {
  table(path: string): Promise<OwnSource>;
  /** As a data: address. */
  picture(path: string): Promise<string>;
}

export const baseName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** What the table is called beside a Markdown file that does not name it yet. */
export const fileNameOf = ({ title }: OwnSource): string =>
  /^[^/\\]+\.(csv|json)$/i.test(title) ? title : `${slugOf(title.replace(/\.\w{3,4}$/, "")) || "table"}.csv`;

type Reader = (bytes: Uint8Array) => Promise<ReadTable>;

export async function tableIn(path: string, bytes: Uint8Array, read: Reader): Promise<OwnSource> {
  if (/\.json$/i.test(path)) {
    const stored = jsonIn(strFromU8(bytes));
    if (v.is(ownSchema, stored)) return stored;
    throw new ChalklineError("file", "It is not a table that Chalkline saved.");
  }
  return ownSource(baseName(path), await read(bytes));
}

/** CSV, if that gives back the very same table. It does not for labels such as “1” or “NA”, which are saved as JSON. */
export async function fileOf(table: OwnSource, read: Reader): Promise<[ending: string, bytes: Uint8Array]> {
  const csv = strToU8(csvOf(columnsOf(ownDataset(table).table)));
  const again = await unlessRefused(tableIn("table.csv", csv, read));
  return again && contentId(again.columns) === contentId(table.columns)
    ? [".csv", csv]
    : [".json", strToU8(JSON.stringify(table))];
}

const formats = new Map(Object.entries({ png, jpeg, gif, webp }));

/** Without where, when and by whom a photograph was taken, since students will get it. */
export function pictureIn(bytes: Uint8Array): string {
  const type = detectFormat(bytes);
  const format = formats.get(type);
  if (!format) throw new ChalklineError("file", "It is not a PNG, JPEG, WebP or GIF picture.");
  if (bytes.length > 0.74 * most.picture)
    throw new ChalklineError("limit", "A picture may take 1 MB. Make it smaller.");
  try {
    const bare = format.remove(bytes, { preserveOrientation: true, preserveColorProfile: true });
    return `data:image/${type};base64,${btoa(strFromU8(bare, true))}`;
  } catch (error) {
    throw error instanceof PicscrubError ? new ChalklineError("file", "The picture is damaged. Save it again.") : error;
  }
}

export const bytesOfPicture = (address: string): Uint8Array =>
  strToU8(atob(address.slice(address.indexOf(",") + 1)), true);

/** The addresses of the pictures that a text shows. */
export function picturesIn(text: string): string[] {
  const found: string[] = [];
  if (text.includes("![")) new Markup(text).walk((token) => token.type === "image" && found.push(token.href));
  return found;
}
