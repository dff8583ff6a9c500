// Serves `import descend from "cpp:optimize/descent.cpp#descend"`, so that a lab shows the very code that it runs.
import { readFileSync } from "node:fs";
import hljs from "highlight.js";
import { TaskError } from "./shell.ts";

export const excerptPrefix = "cpp:";

const longest = 25;

/** The first definition of `name`, with the comment above it. It relies on clang-format's indentation. */
export function definitionOf(name: string, source: string): string {
  const lines = source.split("\n");
  const opening = new RegExp(`^ *(\\[\\[nodiscard]] )?(?!return|const )[\\w:<>]+ ${name}\\(`);
  const start = lines.findIndex((line) => opening.test(line));
  if (start < 0) throw new TaskError(`There is no C++ function called ${name} to show.`);
  const indent = lines[start]?.search(/\S/) ?? 0;
  const closing = `${" ".repeat(indent)}}`;
  const end = lines.findIndex((line, i) => (i === start ? line.endsWith("}") : i > start && line === closing));
  const first = lines.findLastIndex((line, i) => i < start && !/^ *(\/\/|template )/.test(line)) + 1;
  if (end < 0 || end - first >= longest) throw new TaskError(`To be shown, ${name} must fit in ${longest} lines.`);
  return lines
    .slice(first, end + 1)
    .map((line) => line.slice(indent))
    .join("\n");
}

/** The module that such an import stands for. */
export function excerptModule(id: string): string {
  const [path, name = ""] = id.slice(excerptPrefix.length).split("#");
  const file = `cpp/${path}`;
  const { value } = hljs.highlight(definitionOf(name, readFileSync(file, "utf8")), { language: "cpp" });
  return `export default ${JSON.stringify({ file, html: value })}`;
}
