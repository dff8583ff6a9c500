// Inputs past each limit. `node past-limits.ts NAME` tries one, and prints how it was refused and the most memory held.
import { createEngine, readTable } from "chalkline";
import { Deflate, strToU8, unzipSync, Zip, ZipPassThrough, Zlib } from "fflate";
import { unpack } from "../../web/scene/packing.ts";
import { workbook } from "./workbook.ts";

const numbers = (count) => new Float64Array(count).map((_, i) => (i * 7919) % 1009);
const labels = (rows, kinds) => Array.from({ length: rows }, (_, i) => `c${i % kinds}`);
const line = { x: numbers(2000), y: numbers(2000) };
const wide = (columns, rows) => {
  const values = numbers(rows);
  return Object.fromEntries(Array.from({ length: columns }, (_, j) => [`x${j}`, values]));
};

async function fit(columns, spec) {
  const table = { columns: Object.entries(columns).map(([name, values]) => ({ name, values })) };
  const engine = await createEngine();
  return { engine, fitted: engine.fit(table, { model: "linear", formula: "y ~ .", ...spec }) };
}

/** Deflated spaces: one block of a megabyte, which leans only on the spaces before it, over and over. */
function swelling(Stream, megabytes) {
  const chunks = [];
  const stream = new Stream((chunk) => chunks.push(chunk));
  const blocks = [0, 1].map(() => {
    stream.push(new Uint8Array(1e6).fill(32));
    stream.flush(true);
    return Buffer.concat(chunks.splice(0));
  });
  stream.push(new Uint8Array(), true);
  return Buffer.concat([blocks[0], ...Array(megabytes - 1).fill(blocks[1]), ...chunks]);
}

/** A workbook with a sheet of 3,000 MB, which says that it has `size` bytes. */
function swellingWorkbook(size) {
  const chunks = [];
  const zip = new Zip((_, chunk) => chunks.push(chunk));
  for (const [name, bytes] of Object.entries(unzipSync(workbook({ Data: { A1: "x" } })))) {
    const part = new ZipPassThrough(name);
    const isSheet = name.includes("worksheets/");
    if (isSheet) part.compression = 8;
    zip.add(part);
    if (isSheet) Object.assign(part, { size, crc: 0 }).ondata(null, swelling(Deflate, 3000), true);
    else part.push(bytes, true);
  }
  zip.end();
  return Buffer.concat(chunks);
}

/** For each: what the refusal must say, and the attempt. */
export const attempts = {
  "a forest's trees": ["trees; the limit is 10,000", () => fit(line, { model: "forest", trees: 1e9 })],
  "a forest's size": [
    "all its trees together; the limit is 20,000,000",
    () => fit({ x: numbers(5000), y: numbers(5000) }, { model: "forest", trees: 5000 }),
  ],
  "boosting's work": [
    "counting each tree; the limit is 20,000,000,000",
    () => fit({ ...wide(30, 100_000), y: numbers(100_000) }, { model: "boosting", trees: 10_000 }),
  ],
  "a support vector machine's rows": [
    "rows; the limit is 50,000",
    () => fit({ x: numbers(50_001), y: labels(50_001, 2) }, { model: "svm" }),
  ],
  "a file's size": ["megabytes; the limit is 100", () => readTable(new Uint8Array(100_000_001))],
  "a file's rows": ["rows; the limit is 1,000,000", () => readTable(strToU8(`x\n${"1\n".repeat(40_000_000)}`))],
  "a file's cells": [
    "cells; the limit is 20,000,000",
    () => readTable(strToU8(`${"1,".repeat(49)}1\n`.repeat(800_000))),
  ],
  "a workbook's far corner": [
    "cells; the limit is 20,000,000",
    () => readTable(workbook({ Far: { A1: "x", XFD900000: 1 } })),
  ],
  "a workbook that unpacks to gigabytes": ["megabytes; the limit is 100", () => readTable(swellingWorkbook(3e9))],
  "a workbook that hides that it does": ["megabytes; the limit is 100", () => readTable(swellingWorkbook(5e6))],
  "a link that unpacks to gigabytes": [
    "the limit is 100,000",
    () => unpack(swelling(Zlib, 3000).toString("base64url")),
  ],
  "a table's rows": ["rows; the limit is 1,000,000", () => fit({ x: numbers(1_000_001), y: numbers(1_000_001) })],
  "a table's cells": ["cells; the limit is 20,000,000", () => fit({ ...wide(200, 1e6), y: numbers(1e6) })],
  "a design matrix's cells": ["cells; the limit is 20,000,000", () => fit({ x: labels(1e6, 400), y: numbers(1e6) })],
  "a map's cells": [
    "the limit is 1,000,000",
    async () => {
      const { engine, fitted } = await fit(line);
      const axis = (column) => ({ column, from: 0, to: 1, cells: 100_000 });
      engine.map(fitted, { x: axis("x"), y: axis("z") });
    },
  ],
  "model columns": ["model columns; the limit is 500", () => fit({ ...wide(600, 2000), y: line.y })],
  "every interaction of 40 columns": [
    "the limit is 500",
    () => fit({ ...wide(40, 100), y: numbers(100) }, { formula: `y ~ ${Object.keys(wide(40, 1)).join(" * ")}` }),
  ],
  classes: ["classes; the limit is 50", () => fit({ x: numbers(1e5), y: labels(1e5, 1e5) }, { model: "logistic" })],
  degree: ["the limit is 20", () => fit(line, { formula: "y ~ poly(x, 1e9)" })],
  "descent steps": ["steps; the limit is 1,000,000", () => fit(line, { solver: "descent", steps: 1e12 })],
  "a network's weights": ["weights; the limit is 20,000", () => fit(line, { model: "network", hidden: [1e9, 1e9] })],
  "a network's steps": [
    "steps; the limit is 50,000,000",
    () => fit({ x: numbers(1e4), y: numbers(1e4) }, { model: "network", batch: 1, epochs: 1e6 }),
  ],
  "softmax parameters": [
    "the limit is 2,000",
    () => fit({ ...wide(45, 2000), y: labels(2000, 50) }, { model: "logistic", multiclass: "softmax" }),
  ],
  "a formula's length": ["characters; the limit is 10,000", () => fit(line, { formula: `y ~ x${" + x".repeat(5e6)}` })],
  "a formula's nesting": [
    "nesting; the limit is 64",
    () => fit(line, { formula: `y ~ ${"(".repeat(4000)}x${")".repeat(4000)}` }),
  ],
};

if (import.meta.main) {
  const { code, message } = await Promise.resolve()
    .then(attempts[process.argv[2]][1])
    .then(
      () => ({}),
      (error) => error,
    );
  console.log(JSON.stringify({ code, message, megabytes: process.resourceUsage().maxRSS / 1000 }));
}
