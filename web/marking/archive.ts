// The files in a zip, by its central directory: a file's own header may have no size, and may hold another zip.
import { strFromU8, type UnzipFileInfo, unzipSync } from "fflate";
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

const damaged = "It is damaged, was cut short, or is locked with a password.";

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] === 3;

const pathOf = ({ name }: UnzipFileInfo): string => name.replaceAll("\\", "/").slice(-400);

const isClutter = (path: string): boolean => /\/$|(^|\/)(__MACOSX\/|\._|\.DS_Store$|Thumbs\.db$)/.test(path);

/** No file is unpacked to more than the size that it states. Packing never adds much, so a larger packed size is a lie. */
function faultOf({ size, originalSize, compression }: UnzipFileInfo): string | undefined {
  if (Math.max(size, originalSize) > largestHandIn) return tooLarge;
  return [0, 8].includes(compression) && size <= 1.1 * originalSize + 100 ? undefined : damaged;
}

function listing(zip: Uint8Array): UnzipFileInfo[] {
  const [entries, most] = [[] as UnzipFileInfo[], grouped(mostFiles)];
  let size = 0;
  unzipSync(zip, {
    filter(entry) {
      if (isClutter(pathOf(entry))) return false;
      size += faultOf(entry) ? 0 : entry.originalSize;
      if (entries.push(entry) > mostFiles || size > largestDrop)
        throw new ChalklineError("limit", `It holds more than ${most} files, or unpacks to more than 500 MB.`);
      return false;
    },
  });
  return entries;
}

function unpacked(zip: Uint8Array, entries: UnzipFileInfo[]): { path: string; bytes?: Uint8Array; fault?: string }[] {
  const wanted = new Set(entries.map(({ name }) => name));
  const files = unzipSync(zip, { filter: (entry) => !faultOf(entry) && wanted.delete(entry.name) });
  return entries.map((entry) => {
    const [path, fault] = [pathOf(entry), faultOf(entry)];
    return fault ? { path, fault } : { path, bytes: files[entry.name] as Uint8Array };
  });
}

/** A workbook is a zip too, and is better named once than by its parts. */
function onlyHandInOf(path: string, zip: Uint8Array): Given {
  try {
    const entries = listing(zip).filter((entry) => /\.json$/i.test(entry.name));
    const [only] = entries.length === 1 ? unpacked(zip, entries) : [];
    if (!only) return { path, fault: "It is an archive that does not hold exactly one hand-in." };
    return {
      path: `${path}/${only.path}`,
      ...(only.bytes ? { text: strFromU8(only.bytes) } : { fault: only.fault as string }),
    };
  } catch {
    return { path, fault: damaged };
  }
}

/** A zip within it, as a student may upload, is opened too. Throws if the whole is damaged or past its limits. */
export function filesIn(zip: Uint8Array): Given[] {
  try {
    return unpacked(zip, listing(zip)).map(({ bytes, ...file }) => {
      if (!bytes) return file;
      return isZip(bytes) ? onlyHandInOf(file.path, bytes) : { ...file, text: strFromU8(bytes) };
    });
  } catch (error) {
    if (error instanceof ChalklineError) throw error;
    throw new ChalklineError("file", `${damaged} Students would be missing, so download it again.`);
  }
}
