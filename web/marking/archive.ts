// The files in a zip. Students decide what is in it, so no size that it states is believed.
import { strFromU8, Unzip, UnzipInflate } from "fflate";
import { largestHandIn } from "../assignment/hand-in.ts";
import { ChalklineError } from "../data/error.ts";
import { grouped } from "../text/numbers.ts";

/** A file's text, or why it was not read. */
export interface Given {
  path: string;
  text?: string;
  fault?: string;
}

export const mostFiles = 5000;

/** In bytes, packed or unpacked. */
export const largestDrop = 500_000_000;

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

/** Whether it has the record that ends a zip, which only a comment of up to 65,535 bytes may follow. */
const hasEnd = (zip: Uint8Array): boolean => strFromU8(zip.subarray(-65_557), true).includes("PK\x05\x06");

/** A file that is too large is not unpacked any further. Throws once the whole has unpacked to more than `most` bytes. */
function entriesIn(zip: Uint8Array, most: number): Entry[] {
  const entries: Entry[] = [];
  let unpacked = 0;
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
      if (error || !isWanted()) return;
      [entry.size, entry.isWhole, unpacked] = [entry.size + chunk.length, final, unpacked + chunk.length];
      if (isWanted()) entry.chunks.push(chunk.slice());
      else entry.chunks = [];
    };
    // Stored, or deflated.
    if ([0, 8].includes(file.compression)) file.start();
  });
  archive.register(Bounded);
  for (let start = 0; start < zip.length; start += piece) {
    archive.push(zip.subarray(start, start + piece));
    // Each file may have a folder to itself.
    if (unpacked > most || entries.length > 2 * mostFiles)
      throw new ChalklineError(
        "limit",
        `It holds more than ${grouped(mostFiles)} files, or unpacks to more than ${most / 1e6} MB.`,
      );
  }
  return entries;
}

async function read({ path, chunks, size, isWhole }: Entry, isInner: boolean): Promise<Given> {
  if (size > largestHandIn) return { path, fault: tooLarge };
  if (!isWhole) return { path, fault: "It is damaged in the zip, or locked with a password." };
  const bytes = new Uint8Array(await new Blob(chunks).arrayBuffer());
  if (!isZip(bytes) || isInner) return { path, text: strFromU8(bytes) };
  // A workbook is a zip too, and is better named once than by its parts.
  const inner = await (async () => entriesIn(bytes, 10 * largestHandIn))().catch((): Entry[] => []);
  const [only, ...others] = inner.filter((each) => /\.json$/i.test(each.path) && !isClutter(each.path));
  if (!only || others.length > 0) return { path, fault: "It is an archive that does not hold exactly one hand-in." };
  return read({ ...only, path: `${path}/${only.path}` }, true);
}

/** A zip within it, as a student may upload, is opened too. Throws if the whole is past its limits. */
export async function filesIn(zip: Uint8Array): Promise<Given[]> {
  if (!hasEnd(zip))
    throw new ChalklineError("file", "It was cut short, so students would be missing. Download it again.");
  const all: Given[] = [];
  for (const entry of entriesIn(zip, largestDrop)) if (!isClutter(entry.path)) all.push(await read(entry, false));
  return all;
}
