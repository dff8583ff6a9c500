// The files in a zip. Students decide what is in it, so no size that it states is believed.
import { strFromU8, Unzip, UnzipInflate } from "fflate";
import { largestHandIn } from "../assignment/hand-in.ts";
import { ChalklineError } from "../data/error.ts";
import { limits } from "../data/limits.ts";

/** A file's text, or why it was not read. */
export interface Given {
  path: string;
  text?: string;
  fault?: string;
}

export const mostFiles = 5000;

export const tooLarge = "It is larger than 1 MB, which no hand-in is.";

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

/** Deflate swells a thousandfold at most, so one piece cannot run far past the limit. */
const piece = 4096;

const isClutter = (path: string): boolean => /\/$|(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$)/.test(path);

interface Entry {
  path: string;
  chunks: Uint8Array<ArrayBuffer>[];
  size: number;
  isWhole: boolean;
}

/** `spent` is told of every byte that is unpacked. */
function entriesIn(zip: Uint8Array, spent: (bytes: number) => void): Entry[] {
  const entries: Entry[] = [];
  const isWanted = (): boolean => (entries.at(-1)?.size ?? 0) <= largestHandIn;
  class Bounded extends UnzipInflate {
    override push(chunk: Uint8Array, final: boolean): void {
      if (isWanted()) super.push(chunk, final);
    }
  }
  const archive = new Unzip((file) => {
    const entry: Entry = { path: file.name.replaceAll("\\", "/").slice(-400), chunks: [], size: 0, isWhole: false };
    entries.push(entry);
    file.ondata = (error, chunk, final) => {
      if (error) return;
      entry.size += chunk.length;
      entry.isWhole = final;
      if (isWanted()) entry.chunks.push(chunk.slice());
      else entry.chunks = [];
    };
    if ([0, 8].includes(file.compression)) file.start();
  });
  archive.register(Bounded);
  for (let start = 0, counted = 0; start < zip.length; start += piece) {
    const from = Math.max(0, entries.length - 1);
    archive.push(zip.subarray(start, start + piece));
    const sizes = entries.slice(from).map(({ size }) => Math.min(size, largestHandIn) + 1000);
    spent(sizes.reduce((sum, size) => sum + size, -counted));
    counted = sizes.at(-1) ?? 0;
  }
  return entries;
}

/** A zip within it, as a student may upload, is opened too. Throws if the whole is past its limits. */
export async function filesIn(zip: Uint8Array): Promise<Given[]> {
  let unpacked = 0;
  const spent = (bytes: number): void => {
    unpacked += bytes;
    if (unpacked > 5e6 * limits.megabytes) throw new ChalklineError("limit", "It unpacks to more than 500 MB.");
  };
  const read = async ({ path, chunks, size, isWhole }: Entry, isInner = false): Promise<Given[]> => {
    if (isClutter(path)) return [];
    if (size > largestHandIn) return [{ path, fault: tooLarge }];
    if (!isWhole) return [{ path, fault: "It is damaged in the zip, or locked with a password." }];
    const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
    if (!isZip(bytes) || isInner) return [{ path, text: strFromU8(bytes) }];
    // A workbook is a zip too, and is better named once than by its parts.
    const inner = innerEntries(bytes).filter((each) => /\.json$/i.test(each.path) && !isClutter(each.path));
    if (inner.length !== 1) return [{ path, fault: "It is an archive that does not hold exactly one hand-in." }];
    return (await read({ ...(inner[0] as Entry), path: `${path}/${inner[0]?.path}` }, true)).slice(0, 1);
  };
  const all: Given[] = [];
  const entries = entriesIn(zip, spent);
  if (entries.length > 2 * mostFiles)
    throw new ChalklineError("limit", `It has more than ${mostFiles.toLocaleString("en")} files.`);
  for (const entry of entries) all.push(...(await read(entry)));
  return all;
}

/** None, if it unpacks to more than a few hand-ins would. */
function innerEntries(zip: Uint8Array): Entry[] {
  let unpacked = 0;
  try {
    return entriesIn(zip, (bytes) => {
      unpacked += bytes;
      if (unpacked > 3 * largestHandIn) throw new RangeError();
    });
  } catch {
    return [];
  }
}
