// Telling the lecturer how far long work has come, and why a command cannot go on.
import { ask } from "../engine/connection.ts";
import { rememberingRemotes } from "../engine/remote.ts";
import type { TaskContext } from "../ui/controls/task.ts";

/** The command was given wrongly. */
export class UsageError extends Error {}

/** In milliseconds. A log keeps every line, so it gets fewer. */
const interval = process.stderr.isTTY ? 200 : 5000;

export async function withProgress<T>(label: string, work: (context: TaskContext) => Promise<T>): Promise<T> {
  const { signal } = new AbortController();
  const [erase, end] = process.stderr.isTTY ? ["\r\x1b[K", ""] : ["", "\n"];
  let last = performance.now();
  const report = (share: number): void => {
    if (performance.now() - last < interval) return;
    last = performance.now();
    process.stderr.write(`${erase}${label.slice(-70)}: ${Math.floor(100 * share)} %${end}`);
  };
  try {
    return await work({ engines: (own = signal) => rememberingRemotes(ask)(own), signal, report });
  } finally {
    process.stderr.write(erase);
  }
}

/** Names in hand-ins are the students' to choose, and must not steer the terminal. */
export const say = (text: string): void => console.log(text.replace(/[^\P{Cc}\n]/gu, "?"));
