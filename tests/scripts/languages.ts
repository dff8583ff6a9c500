import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, renameSync, writeFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { promisify } from "node:util";
import { expect, test } from "@playwright/test";
import { rowsOf } from "../../web/code/rows.ts";
import { scriptOf } from "../../web/code/script.ts";

export const languages = {
  R: {
    command: "Rscript",
    file: "script.R",
    report: `
for (name in c("theta", "fitted", "cv_error")) if (exists(name, inherits = FALSE)) {
  value <- get(name)
  cat("@", name, "\\t", paste(if (is.numeric(value)) sprintf("%.17g", value) else as.character(value), collapse = "\\t"), "\\n", sep = "")
}`,
  },
  Python: {
    command: "python",
    file: "script.py",
    report: `
for name in ["theta", "fitted", "cv_error"]:
    if name in globals():
        print("@" + name, *np.ravel(globals()[name]).tolist(), sep="\\t")`,
  },
};

/** A script in Python also runs on the oldest, and must give the same coefficients there. */
export async function runScript(language, text, folder) {
  const { file, report } = languages[language];
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${file}`, text + report);
  const reported = await runIn("peers", language, folder);
  if (language !== "Python") return reported;
  const { theta = [] } = await runIn("oldest-python", language, folder);
  expect(theta.map(Number)).toEqual(
    (reported.theta ?? [])
      .map(Number)
      .map((value) => (Number.isFinite(value) ? expect.closeTo(value, 3 - Math.log10(1 + Math.abs(value))) : value)),
  );
  return reported;
}

/** What a script prints depends only on the tools and on the files in its folder, so it is kept under their digest. */
async function printedBy(program, file, folder) {
  const hash = createHash("sha256").update(realpathSync(program)).update(readFileSync("tests/scripts/languages.ts"));
  for (const name of readdirSync(folder).filter((each) => /\.(R|py|csv)$/.test(each)))
    hash.update(name).update(readFileSync(resolve(folder, name)));
  const kept = resolve(process.env.CHALKLINE_CACHE ?? "build", "printed", hash.update(file).digest("hex"));
  if (existsSync(kept)) return readFileSync(kept, "utf8");
  const { stdout } = await promisify(execFile)(program, [file], {
    cwd: folder,
    maxBuffer: 1e8,
    env: { ...process.env, LC_ALL: "C.UTF-8", MPLBACKEND: "Agg" },
  });
  mkdirSync(dirname(kept), { recursive: true });
  writeFileSync(`${kept}.${process.pid}`, stdout);
  renameSync(`${kept}.${process.pid}`, kept);
  return stdout;
}

async function runIn(tools, language, folder) {
  const { command, file } = languages[language];
  const stdout = await printedBy(resolve(".tools", tools, "bin", command), file, folder);
  const lines = stdout.split("\n").filter((line) => line.startsWith("@"));
  return Object.fromEntries(lines.map((line) => line.slice(1).split("\t")).map(([name, ...values]) => [name, values]));
}

/** Runs lines that each leave a vector, and gives those vectors. */
export async function vectorsFrom(language, table, lines) {
  const folder = test.info().outputDir;
  const text =
    language === "R"
      ? [
          scriptOf("r", "", rowsOf(table)),
          "theta <- c()",
          ...lines.map(
            (line) =>
              `theta <- c(theta, "|", local({ v <- { ${line} }; if (is.numeric(v)) sprintf("%.17g", v) else v }))`,
          ),
        ]
      : [
          scriptOf("python", "", rowsOf(table)),
          "theta = []",
          ...lines.map((line) => `theta += ["|", *np.asarray(${line}, float)]`),
        ];
  const { theta } = await runScript(language, text.join("\n"), folder);
  return theta
    .join("\t")
    .split(/\t?\|\t/)
    .slice(1)
    .map((part) => part.split("\t"));
}

export function expectClose(got, wanted, what, tolerance = 1e-6) {
  expect(got, what).toHaveLength(wanted.length);
  const worst = Math.max(
    ...wanted.map((value, i) =>
      Number.isNaN(value) && Number.isNaN(got[i])
        ? 0
        : Math.abs(got[i] - value) / Math.max(Math.abs(value), what === "fitted" ? 1 : 1e-9),
    ),
  );
  expect(worst, what).toBeLessThan(tolerance);
}
