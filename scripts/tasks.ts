// What each npm script does, once run.mjs has put the tools on PATH.
import { parseArgs } from "node:util";
import { findBrowser, findFirefox, findTestBrowser } from "./browser.ts";
import { bundle, bundleEngineIn, emitTypes, stageModule } from "./bundle.ts";
import { compileModule, compileNative } from "./compile.ts";
import { format, lint } from "./lint.ts";
import { run, TaskError } from "./shell.ts";

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { port: { type: "string", default: "8080" } },
});

const textImports = { NODE_OPTIONS: `--no-warnings --import=${new URL("../tests/text-imports.ts", import.meta.url)}` };

async function build(): Promise<void> {
  await compileModule();
  await stageModule();
  await bundle();
  await emitTypes();
}

/** With the command that lecturers use for theirs. */
const checkLessons = (variants: string): Promise<void> =>
  run("node", ["dist/cli.js", "check", "web", "--variants", variants]);

const tasks: Record<string, () => Promise<void>> = {
  build,
  format,
  async start() {
    await build();
    await run("node", ["dist/cli.js", "--port", values.port]);
  },
  async test() {
    const browser = await findTestBrowser();
    await build();
    await compileNative();
    await run("ctest", ["--test-dir", "build/native", "--verbose"]);
    await checkLessons("8");
    await run("vitest", ["run", "--dir", "tests/web"]);
    await run("playwright", ["test", "--config", "tests/browser"], { CHROME_PATH: browser });
  },
  async "test:long"() {
    const browser = await findTestBrowser();
    await build();
    await compileNative();
    const seed = `-seed=${process.env.SEED ?? 1}`;
    await run("build/native/formula_fuzzer", [seed, "-runs=200000", "-verbosity=0", "-dict=tests/fuzz/formula.dict"]);
    await checkLessons("100");
    await run("vitest", ["run", "--dir", "tests/web", "fuzz", "read-rows", "marking", "lessons", "storage", "review"], {
      RUNS: "10000",
      HAND_INS: "1000",
      HISTORIES: "1000",
      VARIANTS: "100",
      LESSON_SEEDS: "200",
    });
    await run("playwright", ["test", "--config", "tests/browser", "random-user", "last-edit"], {
      RUNS: "60",
      CHROME_PATH: browser,
      ACTIONS: "1000",
    });
  },
  async "test:scripts"() {
    const browser = await findTestBrowser();
    await build();
    await run("playwright", ["test", "--config", "tests/scripts"], { CHROME_PATH: browser, ...textImports });
  },
  async "test:firefox"() {
    const firefox = await findFirefox();
    await build();
    await run("playwright", ["test", "--config", "tests/firefox"], { FIREFOX_PATH: firefox });
  },
  async bench() {
    const browser = await findBrowser();
    await build();
    const parts = positionals.slice(1);
    if (parts.length === 0 || parts.includes("simd")) {
      await compileModule("build/scalar", ["-DCHALKLINE_SIMD=OFF"]);
      await bundleEngineIn("build/scalar");
    }
    await run("node", ["--no-warnings", "tests/bench/run.ts", ...parts], { CHROME_PATH: browser, ...textImports });
  },
  async lint() {
    await build();
    await compileNative();
    await lint();
  },
};

try {
  const task = tasks[positionals[0] ?? ""];
  if (!task) throw new TaskError(`The tasks are: ${Object.keys(tasks).join(", ")}.`);
  await task();
} catch (error) {
  console.error(error instanceof TaskError ? error.message : error);
  process.exitCode = 1;
}
