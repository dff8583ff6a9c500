// A browser compiles each function of the module when it is first called. A new worker has nothing to do while the page
// reads its own script, so it makes a tiny fit then, and the first real one is quicker.
import { tableOf } from "../data/table.ts";
import type { Reply } from "./reply.ts";
import type { Call } from "./toolkit.ts";

export async function rehearse(ask: (call: Call) => Promise<Reply>): Promise<void> {
  const values = Float64Array.from({ length: 40 }, (_, i) => (i * i) % 17);
  const numbers = tableOf(["a", values], ["b", values.toReversed()]);
  const table = { columns: [...numbers.columns, { name: "y", values: Array.from(values, (_, i) => `y${i % 3}`) }] };
  await ask({ name: "summarize", args: [numbers] });
  const reply = await ask({ name: "fit", args: [table, { model: "knn", formula: "y ~ a + b", k: 9 }] });
  if (!("result" in reply)) return;
  const across = (column: string): object => ({ column, from: 0, to: 17, cells: 32 });
  await ask({ name: "map", args: [reply.result, { x: across("a"), y: across("b") }] });
  await ask({ name: "predict", args: [reply.result, numbers] });
}
