// Bringing 100,000 rows into a lab: how long it takes, and the longest that the page stands still.
import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { csvOf } from "./sample.ts";
import { browser, median, rounded } from "./stand.ts";

function watchPauses() {
  window.pauses = [0];
  new PerformanceObserver((list) => window.pauses.push(...list.getEntries().map(({ duration }) => duration))).observe({
    entryTypes: ["longtask"],
  });
}

async function bringIn(file) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${pathToFileURL("dist/chalkline.html")}#lab=least-squares`);
  await page.getByRole("button", { name: "Your data" }).click();
  await page.evaluate(watchPauses);
  const start = performance.now();
  await page.getByLabel("Choose a file").setInputFiles(file);
  await page.getByRole("button", { name: "Use this data" }).click();
  await page.locator("[data-state=ready]", { hasText: "100,000 rows" }).waitFor();
  const all = performance.now() - start;
  // The rows are stored after their first picture.
  await page.waitForTimeout(1500);
  const longest = Math.max(...(await page.evaluate(() => window.pauses)));
  await page.close();
  return { all, longest };
}

export async function importing() {
  const table = [];
  for (const spelling of ["plain", "dates"]) {
    const [file, runs] = [`build/bench/${spelling}.csv`, []];
    mkdirSync("build/bench", { recursive: true });
    writeFileSync(file, csvOf({ rows: 100_000, features: 15, spelling }));
    for (let i = 0; i < 5; i++) runs.push(await bringIn(file));
    table.push({
      spelling,
      "to the first plot, ms": rounded(median(runs.map(({ all }) => all))),
      "longest pause, ms": rounded(median(runs.map(({ longest }) => longest))),
    });
  }
  return table;
}
