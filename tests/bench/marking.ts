// A class of 300, from dropping the course site's zip to the table of marks.
import { mkdirSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "esbuild";
import { strToU8, zipSync } from "fflate";
import { browser, rounded, verdict } from "./stand.ts";

const [folder, size] = ["build/bench/class", 300];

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
  const files = await classOf(assignment, size);
  writeFileSync(`${folder}/master.json`, JSON.stringify(storedMaster(assignment.master)));
  writeFileSync(
    `${folder}/class.zip`,
    zipSync(Object.fromEntries(files.map(({ path, text }) => [path, strToU8(text)]))),
  );
}

export async function marking() {
  mkdirSync(folder, { recursive: true });
  await madeUpClass();
  const page = await browser.newPage();
  page.setDefaultTimeout(200_000);
  await page.goto(`${pathToFileURL(resolve("dist/chalkline.html"))}#marking`);
  const timed = async (work) => {
    const began = performance.now();
    await work();
    return rounded((performance.now() - began) / 1000);
  };
  const marked = await timed(async () => {
    await page.getByLabel("Choose files").setInputFiles([`${folder}/master.json`, `${folder}/class.zip`]);
    await page
      .locator(".marks tbody tr")
      .nth(size - 1)
      .waitFor();
  });
  await page.getByRole("button", { name: "Results" }).click();
  const written = await timed(() =>
    Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Feedback pages" }).click()]),
  );
  await page.close();
  return [
    { work: `marking ${size} hand-ins of 10 questions`, seconds: marked, target: 30, verdict: verdict(marked <= 30) },
    { work: `writing ${size} feedback pages`, seconds: written },
  ];
}
