// Classes of three sizes, from dropping the course site's zip to the feedback.
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { strToU8, zipSync } from "fflate";
import { browser, rounded, verdict } from "./stand.ts";

const [folder, sizes] = ["build/bench/class", [100, 300, 1000]];

/** The labs import data sets and excerpts of C++, which only a bundler can read. */
async function madeUpClass() {
  const noExcerpts = {
    name: "no-excerpts",
    setup(plugin) {
      plugin.onResolve({ filter: /^cpp:/ }, ({ path }) => ({ path, namespace: "excerpt" }));
      plugin.onLoad({ filter: /./, namespace: "excerpt" }, () => ({ contents: "export default {}" }));
    },
  };
  const outfile = `${folder}/class.mjs`;
  const options = { bundle: true, format: "esm", platform: "node", packages: "external", loader: { ".csv": "text" } };
  await build({ entryPoints: ["tests/web/class.ts"], outfile, plugins: [noExcerpts], ...options });
  const { classOf, issued, storedMaster, tenQuestions } = await import(pathToFileURL(outfile).href);
  const assignment = await issued(await tenQuestions());
  const files = await classOf(assignment, sizes.at(-1));
  writeFileSync(`${folder}/master.json`, JSON.stringify(storedMaster(assignment.master)));
  for (const size of sizes)
    writeFileSync(
      `${folder}/class-${size}.zip`,
      zipSync(Object.fromEntries(files.slice(0, size).map(({ path, text }) => [path, strToU8(text)]))),
    );
}

async function timed(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}

async function secondsFor(size) {
  const page = await browser.newPage();
  page.setDefaultTimeout(400_000);
  await page.goto(`${pathToFileURL(resolve("dist/chalkline.html"))}#marking`);
  const marked = await timed(async () => {
    await page.getByLabel("Choose files").setInputFiles([`${folder}/master.json`, `${folder}/class-${size}.zip`]);
    await page.locator(".marks tbody tr").first().waitFor();
  });
  await page.getByRole("button", { name: /^Written answers/ }).click();
  await page.locator(".mark").waitFor();
  const typeMarks = async () => {
    for (let i = 0; i < 30; i++) await page.keyboard.type("2\n");
  };
  await typeMarks();
  const typed = (await timed(typeMarks)) / 30;
  await page.getByRole("button", { name: "Results" }).click();
  const written = await timed(() =>
    Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Feedback pages" }).click()]),
  );
  await page.close();
  return { marked, typed, written };
}

export async function marking() {
  mkdirSync(folder, { recursive: true });
  await madeUpClass();
  const [small, usual, large] = [await secondsFor(100), await secondsFor(300), await secondsFor(1000)];
  const against = (work, seconds, ratio) => ({
    work,
    seconds: rounded(seconds),
    "times that of 100": rounded(ratio),
    target: 1.5,
    verdict: verdict(ratio <= 1.5),
  });
  return [
    {
      work: "marking 300 hand-ins of 10 questions",
      seconds: rounded(usual.marked),
      target: 30,
      verdict: verdict(usual.marked <= 30),
    },
    against("typing a mark among 1,000 hand-ins", large.typed, large.typed / small.typed),
    against("a feedback page among 1,000", large.written / 1000, large.written / small.written / 10),
  ];
}
