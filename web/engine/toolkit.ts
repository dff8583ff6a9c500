import { previewTable, readTable } from "../data/read/read-table.ts";
import type { Table } from "../data/table.ts";
import { type Core, type Encoded, startCore } from "./core.ts";
import { encode } from "./encode.ts";
import type { Progress } from "./host.ts";
import { type Engine, modelsOver } from "./models.ts";

type TakingTables<F> = F extends (table: Encoded, ...rest: infer Rest) => infer Result
  ? Parameters<F>[0] extends Encoded
    ? (table: Table, ...rest: Rest) => Result
    : F
  : F;

/** What labs can ask for: the public engine, and every other C++ function. */
export type Toolkit = Engine & { [Name in Exclude<keyof Core, keyof Engine>]: TakingTables<Core[Name]> };

const readers = { readTable, previewTable };

export interface Call {
  name: keyof Toolkit | keyof typeof readers;
  args: unknown[];
}

const isTable = (value: unknown): value is Table => typeof value === "object" && value !== null && "columns" in value;

export async function startToolkit(
  compiled: WebAssembly.Module,
): Promise<(call: Call, onProgress: Progress) => unknown> {
  let report: Progress = () => {};
  let reportedAt = 0;
  // The C++ may report thousands of times a second.
  const core = await startCore(compiled, (share) => {
    if (performance.now() - reportedAt < 100) return;
    reportedAt = performance.now();
    report(share);
  });
  const engine = modelsOver(core);
  return ({ name, args }, onProgress) => {
    [report, reportedAt] = [onProgress, performance.now()];
    // Reading a large file would freeze the page, so it is done where the engine is.
    if (name === "readTable" || name === "previewTable")
      return readers[name](args[0] as Uint8Array, { ...(args[1] as object), onProgress });
    if (name in engine) return Reflect.apply(engine[name as keyof Engine], engine, args);
    const [first, ...rest] = args;
    return Reflect.apply(core[name as keyof Core], core, isTable(first) ? [encode(first), ...rest] : args);
  };
}
