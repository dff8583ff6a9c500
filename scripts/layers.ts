// Which folder may import which.
import { globSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { TaskError } from "./shell.ts";

/** A folder may use those before it in its list. */
const orders = [
  ["cpp/data", "cpp/optimize", "cpp/models", "cpp/evaluate", "cpp/bindings"],
  ["web/data", "web/scene", "web/workspace"],
  ["web/data", "web/engine", "web/export"],
  ["web/plot", "web/export"],
  ...["web/data", "web/scene", "web/engine", "web/plot", "web/export", "web/workspace"].map((base) => [
    base,
    "web/labs",
    "web/lesson",
    "web/element",
    "web/author",
    "web/page",
  ]),
];

const partOf = (path: string, depth: number): string => path.split("/").slice(0, depth).join("/");

function isAllowed(from: string, to: string): boolean {
  const [user, used] = [partOf(from, 2), partOf(to, 2)];
  if (to.startsWith("emscripten")) return user === "cpp/bindings";
  if (to.startsWith("build/")) return user === "web/engine";
  // Labs share through the kit, and only the list of labs knows them all.
  if (user === "web/labs" && used === user)
    return from === "web/labs/labs.ts" || [partOf(from, 3), "web/labs/kit"].includes(partOf(to, 3));
  return user === used || orders.some((order) => order.slice(0, Math.max(0, order.indexOf(user))).includes(used));
}

function importsIn(file: string, source: string): string[] {
  const found = (pattern: RegExp): string[] => Array.from(source.matchAll(pattern), ([, path = ""]) => path);
  return [
    ...found(/#include "(.+)"/g).map((path) => posix.join("cpp", path)),
    ...found(/#include <(emscripten.*)>/g),
    ...found(/\b(?:from |import |import\()"(\..+?)"/g).map((path) => posix.join(posix.dirname(file), path)),
  ];
}

export const wrongImports = (file: string, source: string): string[] =>
  importsIn(file, source).filter((path) => !isAllowed(file, path));

export function checkLayers(): void {
  const faults = globSync(["cpp/*/**/*.[ch]pp", "web/*/**/*.ts"]).flatMap((file) =>
    wrongImports(file, readFileSync(file, "utf8")).map((path) => `${file} may not import ${path}.`),
  );
  if (faults.length > 0) throw new TaskError([...faults, "See docs/architecture.md."].join("\n"));
}
