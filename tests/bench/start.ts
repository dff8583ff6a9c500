// From opening the file to its first plot, beside the time that webR takes to start. Each turn has a fresh profile.
import { pathToFileURL } from "node:url";
import { benchPage, browser, median, rounded, verdict } from "./stand.ts";

/** For the browser to finish making a new tab, which is neither side's work. */
const settle = 700;

/** Gives the times of the frames that hold the first picture, and the formulas and sections too. */
function watchForPlot() {
  const { stroke } = CanvasRenderingContext2D.prototype;
  const frame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  window.wholeLab = async () => {
    while (!document.querySelector("chalkline-lab").shadowRoot.querySelector("[data-state=ready]")) await frame();
    await frame();
    return performance.now();
  };
  window.firstPlot = new Promise((resolve) => {
    CanvasRenderingContext2D.prototype.stroke = function (...args) {
      CanvasRenderingContext2D.prototype.stroke = stroke;
      frame().then(() => resolve(performance.now()));
      stroke.apply(this, args);
    };
  });
}

async function ours() {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.waitForTimeout(settle);
  await page.addInitScript(watchForPlot);
  await page.goto(pathToFileURL("dist/chalkline.html").href, { waitUntil: "commit" });
  const times = await page.evaluate(async () => [await window.firstPlot, await window.wholeLab()]);
  await page.close();
  return times;
}

async function webR() {
  const page = await benchPage();
  await page.waitForTimeout(settle);
  const ms = await page.evaluate(() => window.startWebR());
  await page.close();
  return ms;
}

export async function start() {
  const [own, whole, theirs] = [[], [], []];
  for (let round = 0; round < 15; round++) {
    const times = await ours();
    own.push(times[0]);
    whole.push(times[1]);
    theirs.push(await webR());
  }
  const ratio = median(own) / median(theirs);
  return [
    {
      "first plot, ms": rounded(median(own)),
      "whole lab, ms": rounded(median(whole)),
      "webR's start, ms": rounded(median(theirs)),
      ratio: rounded(ratio),
      target: 0.25,
      verdict: verdict(ratio <= 0.25),
    },
  ];
}
