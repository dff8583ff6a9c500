// How long the workbench takes from a tick on a feature until its table has the new 10-fold error.
import { pathToFileURL } from "node:url";
import { sample } from "./sample.ts";
import { browser, median, rounded, verdict } from "./stand.ts";

const tables = [
  { rows: 10_000, features: 30, most: 300 },
  { rows: 5822, features: 85, isRare: true },
  { rows: 100_000, features: 20 },
];

/** A table of rare events has small whole numbers, some of them nearly always 0, as a survey has. */
function csvOf({ rows, features, isRare }, learner) {
  const all = sample({ rows, features });
  const signal = all.slice(features * rows, (features + 1) * rows);
  const cut = isRare ? signal.toSorted()[Math.floor(0.94 * rows)] : 0;
  const cell = (j, row) =>
    isRare ? Math.max(0, Math.round(1.5 * all[j * rows + row] + 3 - (j % 8))) : all[j * rows + row].toFixed(4);
  const target = (row) => (learner === "linear" ? signal[row].toFixed(4) : signal[row] > cut ? "yes" : "no");
  const each = (make) => Array.from({ length: features }, (_, j) => make(j));
  return [
    [...each((j) => `x${j}`), "y"],
    ...Array.from({ length: rows }, (_, row) => [...each((j) => cell(j, row)), target(row)]),
  ].join("\n");
}

async function timeTicks(count) {
  const root = document.querySelector("chalkline-lab").shadowRoot;
  const shown = () => root.querySelector("[data-field=formula] textarea").value;
  const isReady = () => root.querySelector(".lab").dataset.state === "ready" && !root.querySelector(".outdated");
  const times = [];
  for (const box of [...root.querySelectorAll("[data-field=features] input")].slice(0, count)) {
    const [before, start] = [shown(), performance.now()];
    box.click();
    do await new Promise((resolve) => setTimeout(resolve, 2));
    while (!isReady() || shown() === before);
    times.push(performance.now() - start);
  }
  return times;
}

export async function workbench() {
  const results = [];
  for (const table of tables) {
    for (const learner of ["linear", "logistic"]) {
      const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
      await page.goto(`${pathToFileURL("dist/chalkline.html")}#lab=workbench`);
      await page.getByRole("button", { name: "Your data" }).click();
      await page
        .getByLabel("Choose a file")
        .setInputFiles({ name: "table.csv", mimeType: "text/csv", buffer: Buffer.from(csvOf(table, learner)) });
      await page.getByRole("combobox", { name: "What do you want to predict?" }).selectOption("y");
      await page.getByRole("button", { name: "Use this data" }).click();
      await page.locator("[data-section=columns]").waitFor();
      await page.getByRole("radio", { name: "Models" }).click();
      await page.locator("[data-state=ready] [data-section=comparison]", { hasText: "predicting y" }).waitFor();
      const time = median(await page.evaluate(timeTicks, 7));
      results.push({
        learner,
        rows: table.rows,
        features: table.features,
        "median, ms": rounded(time),
        verdict: table.most ? verdict(time <= table.most) : "",
      });
      await page.close();
    }
  }
  return results;
}
