// For tests that import the page's source under Node. As in bundle.ts, a data set or a template is its text, and a lesson its fields.
import { readFileSync } from "node:fs";
import { fieldsOfLesson } from "./lessons.ts";

export function moduleOf(path: string): string | undefined {
  if (path.endsWith(".md")) return `export default ${JSON.stringify(fieldsOfLesson(path))}`;
  return /\.(csv|R|py)$/.test(path) ? `export default ${JSON.stringify(readFileSync(path, "utf8"))}` : undefined;
}
