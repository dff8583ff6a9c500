// `npm run bench` runs every part; `npm run bench -- fits drag` runs those named.
import { cpus } from "node:os";
import { drag } from "./drag.ts";
import { browsers, cold, fits } from "./fits.ts";
import { growth, memory } from "./growth.ts";
import { importing } from "./importing.ts";
import { marking } from "./marking.ts";
import { simd } from "./simd.ts";
import { browser, close, scikitLearnVersion } from "./stand.ts";
import { start } from "./start.ts";
import { workbench } from "./workbench.ts";

const parts = { fits, cold, browsers, start, drag, importing, workbench, marking, memory, growth, simd };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);

try {
  console.log(
    `${cpus()[0].model}, ${cpus().length} cores; Chromium ${browser.version()}; scikit-learn ${scikitLearnVersion}`,
  );
  for (const name of wanted) {
    if (!Object.hasOwn(parts, name)) throw new Error(`The parts are: ${Object.keys(parts).join(", ")}.`);
    console.log(`\n${name}`);
    console.table(await parts[name]());
  }
} finally {
  await close();
}
