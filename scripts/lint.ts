import { globSync } from "node:fs";
import { checkLayers } from "./layers.ts";
import { run } from "./shell.ts";
import { tidy } from "./tidy.ts";

const cppFiles = (pattern: string): string[] => globSync([`cpp/**/${pattern}`, `tests/{cpp,fuzz}/${pattern}`]);

export async function lint(): Promise<void> {
  checkLayers();
  await run("biome", ["ci", "--error-on-warnings"]);
  await run("tsc", ["--project", "tsconfig.json"]);
  await run("clang-format", ["--dry-run", "--Werror", ...cppFiles("*.[ch]pp")]);
  await run("actionlint", globSync(".github/workflows/*.yml"));
  await tidy(cppFiles("*.cpp"));
}

export async function format(): Promise<void> {
  await run("clang-format", ["-i", ...cppFiles("*.[ch]pp")]);
  await run("biome", ["check", "--write"]);
}
