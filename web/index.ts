export { ChalklineError } from "./data/error.ts";
export type { ReadOptions, ReadTable } from "./data/read/options.ts";
export { readTable } from "./data/read/read-table.ts";
export type { Column, Table } from "./data/table.ts";
export type { Spec } from "./engine/core.ts";
export { createEngine, type Engine, type Fit, type MapOptions, type Prediction } from "./engine/engine.ts";
