import { readFileSync } from "node:fs";
import { createEngine, readTable } from "chalkline";
import { rememberingRemotes } from "../../web/engine/remote.ts";
import { startToolkit } from "../../web/engine/toolkit.ts";

export const engine = await createEngine();

export const tableOf = (columns) => ({
  columns: Object.entries(columns).map(([name, values]) => ({
    name,
    values: values.every((value) => typeof value === "number") ? Float64Array.from(values) : values,
  })),
});

export const read = (text, options) => readTable(new TextEncoder().encode(text), options);

/** A built-in data set, with any counts written out as rows. */
export function dataset(file) {
  const [header, ...lines] = readFileSync(`web/data/sets/${file}`, "utf8").trim().split("\n");
  if (!header.endsWith(",count")) return read([header, ...lines].join("\n"));
  const withoutCount = (line) => line.replace(/,\w+$/, "");
  const rows = lines.flatMap((line) => Array(Number(line.split(",").at(-1))).fill(withoutCount(line)));
  return read([withoutCount(header), ...rows].join("\n"));
}

export const estimates = (fit) => fit.coefficients.map(({ estimate }) => estimate);

const toolkit = await startToolkit(await WebAssembly.compile(readFileSync("build/wasm/module.wasm")));

/** The engine as labs and lessons see it. */
export const remote = () => rememberingRemotes(async (call) => toolkit(call, () => {}))();
