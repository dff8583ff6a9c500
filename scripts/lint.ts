import { globSync } from "node:fs";
import { availableParallelism } from "node:os";
import { checkLayers } from "./layers.ts";
import { run } from "./shell.ts";

const cppFiles = (pattern: string): string[] => globSync([`cpp/**/${pattern}`, `tests/{cpp,fuzz}/${pattern}`]);

// clang-tidy is not Emscripten's compiler, so it has to be told where that keeps its headers.
function asWebAssembly(): string[] {
  const [sysroot] = globSync(".tools/env/lib/emscripten-*/cache/sysroot");
  const flags = [
    "--target=wasm32-unknown-emscripten",
    `--sysroot=${sysroot}`,
    "-std=c++20",
    "-fwasm-exceptions",
    "-nostdlibinc",
    "-Icpp",
  ];
  const headers = [
    `${sysroot}/include/c++/v1`,
    `${sysroot}/include/compat`,
    `${sysroot}/include`,
    ".tools/env/include/eigen3",
  ];
  return ["--", ...flags, ...headers.map((folder) => `-isystem${folder}`)];
}

async function tidy(): Promise<void> {
  const waiting = cppFiles("*.cpp");
  const failures: unknown[] = [];
  const work = async (): Promise<void> => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const how = file.startsWith("cpp/bindings") ? asWebAssembly() : ["-p", "build/native"];
      await run("clang-tidy", ["--quiet", file, "--extra-arg=-fno-caret-diagnostics", ...how]).catch((error) =>
        failures.push(error),
      );
    }
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 8) }, work));
  if (failures.length > 0) throw failures[0];
}

export async function lint(): Promise<void> {
  checkLayers();
  await run("biome", ["ci", "--error-on-warnings"]);
  await run("tsc", ["--project", "tsconfig.json"]);
  await run("clang-format", ["--dry-run", "--Werror", ...cppFiles("*.[ch]pp")]);
  await run("actionlint", globSync(".github/workflows/*.yml"));
  await tidy();
}

export async function format(): Promise<void> {
  await run("clang-format", ["-i", ...cppFiles("*.[ch]pp")]);
  await run("biome", ["check", "--write"]);
}
