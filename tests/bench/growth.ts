// How time and memory grow with the rows, and that memory does not grow with refits.
import { statSync } from "node:fs";
import { benchPage, inChromium, median, rounded, verdict } from "./stand.ts";

const sizes = [10_000, 100_000, 1_000_000];

/** With the target, 19 features are all the cells that a million rows may have. */
const featuresOf = { least_squares: 19, logistic: 19, tree: 19, knn: 2 };

/** In a fresh page, so that the heap is this work's alone. */
async function alone(work, turns) {
  const page = await benchPage();
  const runs = [];
  for (const times of turns) runs.push(await inChromium({ side: "chalkline", ...work, times }, page));
  await page.close();
  return runs;
}

export async function growth() {
  const table = [];
  for (const [work, features] of Object.entries(featuresOf)) {
    let before = null;
    for (const rows of sizes) {
      const runs = await alone({ work, rows, features }, Array(rows < 1e6 ? 12 : 4).fill(1));
      const now = { rows, ms: median(runs.slice(1).map(({ ms }) => ms)), heap: runs.at(-1).heap };
      const allowed = before && (rows * Math.log(rows)) / (before.rows * Math.log(before.rows));
      table.push({
        work,
        rows,
        ms: rounded(now.ms),
        "heap, MB": rounded(now.heap / 1e6),
        ...(before && {
          "time ×": rounded(now.ms / before.ms),
          "n log n ×": rounded(allowed),
          "heap ×": rounded(now.heap / before.heap),
        }),
      });
      before = now;
    }
  }
  return table;
}

export async function memory() {
  const size = statSync("dist/chalkline.html").size / 1e6;
  const table = [{ measure: "chalkline.html, MB", value: rounded(size), target: 2, verdict: verdict(size <= 2) }];
  for (const work of ["least_squares", "logistic", "tree"]) {
    const [{ heap }] = await alone({ work, rows: 100_000, features: 20 }, [3]);
    const ratio = heap / (100_000 * 21 * 8);
    table.push({
      measure: `${work}, 100,000 × 20: heap ÷ table`,
      value: rounded(ratio),
      target: 5,
      verdict: verdict(ratio <= 5),
    });
  }
  for (const work of ["least_squares", "logistic", "descent", "knn", "tree"]) {
    const [first, last] = await alone({ work, rows: 1000, features: 2 }, [1, 10_000]);
    const gained = last.heap - first.heap;
    table.push({
      measure: `${work}: bytes gained over 10,000 refits`,
      value: gained,
      target: 0,
      verdict: verdict(gained === 0),
    });
  }
  return table;
}
