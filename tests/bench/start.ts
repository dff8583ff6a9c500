// From opening the file to its first plot, beside the time that webR takes to start. Each turn has a fresh profile.
import { pathToFileURL } from "node:url";
import { benchPage, browser, median, rounded, verdict } from "./stand.ts";

/** For the browser to finish making a new tab, which is neither side's work. */
const settle = 700;

/** Resolves once the frame that holds the first picture has been made. */
function watchForPlot() {
  const { stroke } = CanvasRenderingContext2D.prototype;
  window.firstPlot = new Promise((resolve) => {
    CanvasRenderingContext2D.prototype.stroke = function (...args) {
      CanvasRenderingContext2D.prototype.stroke = stroke;
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
      stroke.apply(this, args);
    };
  });
}

async function ours() {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.waitForTimeout(settle);
  await page.addInitScript(watchForPlot);
  await page.goto(pathToFileURL("dist/chalkline.html").href, { waitUntil: "commit" });
  const ms = await page.evaluate(() => window.firstPlot);
  await page.close();
  return ms;
}

async function webR() {
  const page = await benchPage();
  await page.waitForTimeout(settle);
  const ms = await page.evaluate(() => window.startWebR());
  await page.close();
  return ms;
}

export async function start() {
  const [own, theirs] = [[], []];
  for (let round = 0; round < 9; round++) {
    own.push(await ours());
    theirs.push(await webR());
  }
  const ratio = median(own) / median(theirs);
  return [
    {
      "first plot, ms": rounded(median(own)),
      "webR's start, ms": rounded(median(theirs)),
      ratio: rounded(ratio),
      target: 0.25,
      verdict: verdict(ratio <= 0.25),
    },
  ];
}
