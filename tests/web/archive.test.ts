import { strToU8, Zip, ZipDeflate, ZipPassThrough, zipSync } from "fflate";
import { expect, test } from "vitest";
import { filesIn, mostFiles } from "../../web/marking/archive.ts";

const fine = strToU8("fine");
const read = (bytes) => filesIn(bytes).map(({ path, text, fault }) => [path, text ?? fault.slice(0, 17)]);

/** With its sizes after each file, as a course site writes one. */
function streamed(files, Packing = ZipDeflate) {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [path, pieces] of files) {
    const file = new Packing(path, { level: 1 });
    zip.add(file);
    for (const [i, piece] of pieces.entries()) file.push(piece, i === pieces.length - 1);
  }
  zip.end();
  return new Uint8Array(Buffer.concat(chunks));
}

const directoryIn = (zip) => Buffer.from(zip).indexOf("PK\x01\x02", 0, "latin1");

test("a zip gives up its sound files, whatever its others unpack to or claim", () => {
  const zeros = new Uint8Array(1e7);
  const lying = zipSync({ "x.json": zeros });
  new DataView(lying.buffer).setUint32(directoryIn(lying) + 24, 10, true);
  const zip = streamed([
    ["a/", [new Uint8Array()]],
    ["a/first.json", [fine]],
    ["bomb.json", Array(3).fill(zeros)],
    ["__MACOSX/._first.json", [fine]],
    ["inner.zip", [zipSync({ "own.json": fine })]],
    ["inner bomb.zip", [lying]],
    ["last.json", [fine]],
  ]);
  expect(read(zip)).toEqual([
    ["a/first.json", "fine"],
    ["bomb.json", "It is larger than"],
    ["inner.zip/own.json", "fine"],
    ["inner bomb.zip/x.json", "It is damaged, wa"],
    ["last.json", "fine"],
  ]);
  const whole = zipSync({ "a.json": fine, "b.json": strToU8(Array.from({ length: 300 }, (_, i) => i * i).join()) });
  for (let length = 40; length < whole.length - 22; length += 37)
    expect(() => read(whole.subarray(0, length))).toThrow("cut short");
  // An unknown way of packing.
  whole[directoryIn(whole) + 10] = 99;
  expect(read(whole)[0]).toEqual(["a.json", "It is damaged, wa"]);
});

test("a student's own zip is read where a streamed zip holds it unpacked", () => {
  const files = [
    ["own.zip", [streamed([["own.json", [fine]]])]],
    ["last.json", [fine]],
  ];
  expect(read(streamed(files, ZipPassThrough))).toEqual([
    ["own.zip/own.json", "fine"],
    ["last.json", "fine"],
  ]);
});

test("the limit on files is exact", () => {
  const zipOf = (length) =>
    zipSync(Object.fromEntries(Array.from({ length }, (_, i) => [`${i}.json`, fine])), { level: 0 });
  expect(filesIn(zipOf(mostFiles))).toHaveLength(mostFiles);
  expect(() => filesIn(zipOf(mostFiles + 1))).toThrow("more than 5,000 files");
});
