// A table as bytes, and the name that those give it.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { type OwnColumn, perColumns } from "./own.ts";

type Header = ({ name: string; labels: (string | null)[] } | { name: string; rows: number })[];

/** Stands for a missing number: a table cannot hold it, and unlike NaN it has the same bits everywhere. */
const missing = Number.POSITIVE_INFINITY;

/** The length of a JSON header, the header with any labels, and then each column of numbers. Drafts store its hash. */
export function bytesOf(columns: OwnColumn[]): Uint8Array<ArrayBuffer> {
  const header: Header = columns.map((each) =>
    "numbers" in each ? { name: each.name, rows: each.numbers.length } : { name: each.name, labels: each.labels },
  );
  const text = new TextEncoder().encode(JSON.stringify(header));
  const numeric = columns.flatMap((each) => ("numbers" in each ? [each.numbers] : []));
  let at = 1 + Math.ceil(text.length / 8);
  const words = new Float64Array(numeric.reduce((count, { length }) => count + length, at));
  words[0] = text.length;
  // Adding 0 turns −0, which JSON would lose, into 0.
  for (const numbers of numeric) for (let i = 0; i < numbers.length; i++) words[at++] = (numbers[i] ?? missing) + 0;
  const bytes = new Uint8Array(words.buffer);
  bytes.set(text, 8);
  return bytes;
}

export function columnsIn(bytes: Uint8Array): OwnColumn[] {
  const words = new Float64Array(bytes.slice().buffer);
  const length = words[0] as number;
  const header: Header = JSON.parse(new TextDecoder().decode(bytes.subarray(8, 8 + length)));
  let at = 1 + Math.ceil(length / 8);
  return header.map((each) => {
    if ("labels" in each) return each;
    const numbers: (number | null)[] = [];
    for (let i = 0; i < each.rows; i++, at++) numbers.push(words[at] === missing ? null : (words[at] as number));
    return { name: each.name, numbers };
  });
}

/** The same for any two tables with the same columns and cells, whatever their titles. */
export const contentId = perColumns((columns) => bytesToHex(sha256(bytesOf(columns))).slice(0, 32));
