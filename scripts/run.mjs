// The entry to every npm script. It needs nothing but Node 20: it installs the pinned tools and
// packages if they are missing or out of date, then runs the task with them.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
// Tools, and what they have compiled and linted, are kept outside the clone so that a new clone finds them.
const cache = process.env.CHALKLINE_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "chalkline");

/** @type {(message: string) => never} */
const fail = (message) => {
  console.error(message);
  process.exit(1);
};

/** @param {string} command @param {string[]} args */
function run(command, args) {
  const { status } = spawnSync(command, args, { cwd: root, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

/** @param {string} recipe */
const digestOf = (recipe) =>
  createHash("sha256")
    .update(readFileSync(join(root, recipe)))
    .digest("hex")
    .slice(0, 16);

/**
 * Installs into `folder` unless it was last filled from the same `recipe`.
 * @param {string} folder @param {string} recipe @param {() => void} install
 */
function keepInstalled(folder, recipe, install) {
  const stamp = join(folder, ".installed");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === digestOf(recipe)) return;
  install();
  writeFileSync(stamp, digestOf(recipe));
}

/** @param {string} folder @param {string} recipe */
function createEnvironment(folder, recipe) {
  const managers = [process.env.MAMBA_EXE, "micromamba", "mamba", process.env.CONDA_EXE, "conda"];
  const manager = managers.find((name) => name && spawnSync(name, ["--version"]).status === 0);
  if (!manager) {
    fail(
      "Chalkline gets its compilers with micromamba, mamba or conda; install one from https://mamba.readthedocs.io and run this again.",
    );
  }
  console.log(`Installing ${recipe} into ${folder} (first run only)…`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(dirname(folder), { recursive: true });
  run(manager, ["env", "create", "--yes", "--quiet", "--prefix", folder, "--file", recipe]);
}

/**
 * Makes `.tools/<name>` lead to an installation of `recipe`, and says whether it led elsewhere.
 * @param {string} name @param {string} recipe
 */
function linkEnvironment(name, recipe) {
  const [link, folder] = [join(root, ".tools", name), join(cache, `${name}-${digestOf(recipe)}`)];
  keepInstalled(folder, recipe, () => createEnvironment(folder, recipe));
  if (existsSync(link) && realpathSync(link) === realpathSync(folder)) return false;
  rmSync(link, { recursive: true, force: true });
  mkdirSync(dirname(link), { recursive: true });
  symlinkSync(folder, link);
  return true;
}

if (Number.parseInt(process.versions.node, 10) < 20) {
  fail("Chalkline needs Node 20 or later; get it from https://nodejs.org and run this again.");
}
if (process.platform === "win32") {
  fail("On Windows, Chalkline builds inside WSL; run `wsl --install` and start again from there.");
}
// What other compilers made is of no use.
if (linkEnvironment("env", "environment.yml")) rmSync(join(root, "build"), { recursive: true, force: true });
if (["test:scripts", "bench"].includes(process.argv[2] ?? ""))
  linkEnvironment("peers", "tests/scripts/environment.yml");
if (process.argv[2] === "test:scripts") linkEnvironment("oldest-python", "tests/scripts/oldest-python.yml");
const tools = realpathSync(join(root, ".tools", "env"));
Object.assign(process.env, {
  PATH: [join(root, "node_modules", ".bin"), join(tools, "bin"), process.env.PATH].join(delimiter),
  CHALKLINE_CACHE: cache,
  CCACHE_DIR: join(cache, "ccache"),
  CCACHE_BASEDIR: root,
  CCACHE_NOHASHDIR: "1",
  EM_COMPILER_WRAPPER: join(tools, "bin", "ccache"),
});
for (const folder of process.argv[2] === "bench" ? [".", "tests/bench"] : ["."]) {
  keepInstalled(join(root, folder, "node_modules"), join(folder, "package-lock.json"), () =>
    run("npm", ["ci", "--prefix", folder, "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]),
  );
}
run("node", ["--no-warnings", "scripts/tasks.ts", ...process.argv.slice(2)]);
