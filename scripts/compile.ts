import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { run } from "./shell.ts";

const jobs = ["--parallel", String(Math.min(availableParallelism(), 8))];
const configured = (folder: string): boolean => existsSync(`${folder}/build.ninja`);

export async function compileModule(folder = "build/wasm", options: string[] = []): Promise<void> {
  if (!configured(folder)) await run("emcmake", ["cmake", "-B", folder, "-G", "Ninja", ...options]);
  await run("cmake", ["--build", folder, ...jobs]);
}

export async function compileNative(): Promise<void> {
  if (!configured("build/native")) {
    await run("cmake", [
      ...["-B", "build/native", "-G", "Ninja", "-DCMAKE_CXX_COMPILER=clang++"],
      "-DCMAKE_CXX_COMPILER_LAUNCHER=ccache",
      ...["-DCMAKE_BUILD_TYPE=Debug", "-DCMAKE_CXX_FLAGS_DEBUG=-O0", "-DCHALKLINE_SANITIZE=ON"],
    ]);
  }
  await run("cmake", ["--build", "build/native", ...jobs]);
}
