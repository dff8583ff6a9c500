// clang-tidy, on the files that have not passed it as they now are.
import { createHash } from "node:crypto";
import { existsSync, globSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { importsIn } from "./imports.ts";
import { run } from "./shell.ts";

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
    "build/wasm/include",
  ];
  return ["--", ...flags, ...headers.map((folder) => `-isystem${folder}`)];
}

/** Of all that the verdict on a file depends on: it, its headers, the rules, the flags and the tools. */
function digestOf(file: string): string {
  const read = new Set([file]);
  for (const each of read)
    for (const header of importsIn(each, readFileSync(each, "utf8"))) if (existsSync(header)) read.add(header);
  const settings = [
    ".clang-tidy",
    "tests/cpp/.clang-tidy",
    "tests/fuzz/.clang-tidy",
    "CMakeLists.txt",
    "environment.yml",
    "scripts/tidy.ts",
  ];
  const hash = createHash("sha256");
  for (const each of [...read, ...settings]) hash.update(each).update(readFileSync(each));
  return hash.digest("hex");
}

export async function tidy(files: string[]): Promise<void> {
  const passed = join(process.env.CHALKLINE_CACHE ?? "build", "tidy");
  mkdirSync(passed, { recursive: true });
  const waiting = [...files];
  const failures: unknown[] = [];
  const work = async (): Promise<void> => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const stamp = join(passed, digestOf(file));
      if (existsSync(stamp)) continue;
      const how = file.startsWith("cpp/bindings") ? asWebAssembly() : ["-p", "build/native"];
      await run("clang-tidy", ["--quiet", file, "--extra-arg=-fno-caret-diagnostics", ...how]).then(
        () => writeFileSync(stamp, ""),
        (error) => failures.push(error),
      );
    }
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 8) }, work));
  if (failures.length > 0) throw failures[0];
}
