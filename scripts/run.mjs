// The entry to every npm script. It needs nothing but Node 20: it installs the pinned tools and
// packages if they are missing or out of date, then runs the task with them.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const root = dirname(dirname(fileURLToPath(import.meta.url)));
const tools = join(root, ".tools", "env");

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

/**
 * Installs into `folder` unless it was last filled from the same `recipe` in the same place.
 * @param {string} folder @param {string} recipe @param {() => void} install
 */
function keepInstalled(folder, recipe, install) {
  const stamp = join(folder, ".installed");
  const wanted = createHash("sha256")
    .update(root)
    .update(readFileSync(join(root, recipe)))
    .digest("hex");
  if (existsSync(stamp) && readFileSync(stamp, "utf8") === wanted) return;
  install();
  writeFileSync(stamp, wanted);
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
  console.log(`Installing ${recipe} into .tools/ (first run only)…`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(dirname(folder), { recursive: true });
  run(manager, ["env", "create", "--yes", "--quiet", "--prefix", folder, "--file", recipe]);
}

if (Number.parseInt(process.versions.node, 10) < 20) {
  fail("Chalkline needs Node 20 or later; get it from https://nodejs.org and run this again.");
}
if (process.platform === "win32") {
  fail("On Windows, Chalkline builds inside WSL; run `wsl --install` and start again from there.");
}
keepInstalled(tools, "environment.yml", () => {
  // What other compilers made is of no use.
  rmSync(join(root, "build"), { recursive: true, force: true });
  createEnvironment(tools, "environment.yml");
});
if (["test:scripts", "bench"].includes(process.argv[2] ?? "")) {
  const [peers, recipe] = [join(root, ".tools", "peers"), "tests/scripts/environment.yml"];
  keepInstalled(peers, recipe, () => createEnvironment(peers, recipe));
}
process.env.PATH = [join(root, "node_modules", ".bin"), join(tools, "bin"), process.env.PATH].join(delimiter);
for (const folder of process.argv[2] === "bench" ? [".", "tests/bench"] : ["."]) {
  keepInstalled(join(root, folder, "node_modules"), join(folder, "package-lock.json"), () =>
    run("npm", ["ci", "--prefix", folder, "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"]),
  );
}
run("node", ["--no-warnings", "scripts/tasks.ts", ...process.argv.slice(2)]);
