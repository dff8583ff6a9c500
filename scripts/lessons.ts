// Serves `import lesson from "./lesson.md"`: its fields, so that the page reads no YAML to open it.
import { readFileSync } from "node:fs";
import { Source } from "../web/activity/markdown/source.ts";
import { TaskError } from "./shell.ts";

export function fieldsOfLesson(path: string): object {
  const { stored, faults } = new Source(readFileSync(path, "utf8"));
  if (faults.length > 0) throw new TaskError(faults.map(({ line, cause }) => `${path}:${line}: ${cause}`).join("\n"));
  return stored;
}
