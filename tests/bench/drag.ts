// How long a lab takes to answer one move of a drag among 1,000 points: from the pointer event until the
// page has been laid out and its canvases have been painted. LABS=knn,tree measures only those.
import { pathToFileURL } from "node:url";
import { browser, median, rounded, verdict } from "./stand.ts";

const points = (name) => ({ data: { name, size: 1000 } });

const scenes = {
  data: points("blobs"),
  "least-squares": points("wave"),
  "multiple-regression": points("blobs"),
  polynomial: points("wave"),
  "gradient-descent": points("wave"),
  hyperplane: points("blobs"),
  logistic: points("blobs"),
  "odds-ratio": { options: { counts: [300, 200, 250, 250] } },
  boundaries: points("circles"),
  multiclass: points("three-blobs"),
  knn: points("moons"),
  tree: points("moons"),
  compare: points("moons"),
  validation: points("wave"),
  features: { ...points("xor"), options: { move: "product" } },
  regularization: {},
  bayes: points("three-blobs"),
  svm: { ...points("moons"), options: { view: "kernels" } },
  forest: points("moons"),
  boosting: points("wave"),
  network: points("moons"),
  clustering: points("three-blobs"),
  pca: points("blobs"),
};

const frame = 1000 / 60;

async function timeMoves([x, y, count]) {
  const root = document.querySelector("chalkline-lab").shadowRoot;
  const area = root.querySelector(".area:active");
  const main = area.closest("chalkline-plot");
  const times = [];
  for (let i = 0; i < 20 + count; i++) {
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    const before = main.plot;
    const [plots, canvases] = ["chalkline-plot", ".stage canvas"].map((each) => [...root.querySelectorAll(each)]);
    const drawn = new Promise((resolve) =>
      main.addController({
        hostUpdated() {
          if (main.plot === before) return;
          main.removeController(this);
          resolve();
        },
      }),
    );
    const start = performance.now();
    const way = 8 + 2 * Math.abs((i % 40) - 20);
    area.dispatchEvent(new PointerEvent("pointermove", { pointerId: 1, clientX: x + way, clientY: y + way }));
    await drawn;
    await Promise.all(plots.map((plot) => plot.updateComplete));
    area.getBoundingClientRect();
    // A canvas only records what is drawn on it. Taking its picture makes it paint now, and not in the next frame.
    for (const canvas of canvases) (await createImageBitmap(canvas, 0, 0, 1, 1)).close();
    times.push(performance.now() - start);
  }
  return times.slice(20).sort((a, b) => a - b);
}

/** With the mouse down on a point. The data lab drags a selection instead, and the odds lab a column's handle. */
async function grabbed(lab) {
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  await page.goto(`${pathToFileURL("dist/chalkline.html")}#lab=${lab}`);
  await page.locator("[data-state=ready]").waitFor();
  await page
    .locator("chalkline-lab")
    .evaluate((element, scene) => Object.assign(element, { scene }) && undefined, { lab, ...scenes[lab] });
  if (scenes[lab].data) await page.getByText("1,000 points.").waitFor();
  await page.locator("[data-state=ready]").waitFor();
  const plot = page.locator(".stage chalkline-plot").first();
  const held =
    {
      data: plot.locator("canvas"),
      "odds-ratio": plot.locator(".grip").first(),
      regularization: plot.locator(".grip").first(),
    }[lab] ?? page.locator('[data-plot="data"] [data-name="points"]');
  if (scenes[lab].data && lab !== "data") await held.press("Home");
  const box = await held.boundingBox();
  const start = [box.x + box.width * (lab === "data" ? 0.38 : 0.5), box.y + box.height * (lab === "data" ? 0.08 : 0.5)];
  await page.mouse.move(...start);
  await page.mouse.down();
  return { page, moves: (count) => page.evaluate(timeMoves, [...start, count]) };
}

export async function drag() {
  const table = [];
  for (const lab of process.env.LABS?.split(",") ?? Object.keys(scenes)) {
    const { page, moves } = await grabbed(lab);
    const share = (times) => (100 * times.filter((time) => time <= frame).length) / times.length;
    const times = await moves(200);
    await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
    const slowed = await moves(60);
    table.push({
      lab,
      "median, ms": rounded(median(times)),
      "95th percentile": rounded(times[0.95 * times.length]),
      "% in a frame": share(times),
      verdict: verdict(share(times) >= 95),
      "slowed 4×: median": rounded(median(slowed)),
      "slowed: verdict": verdict(median(slowed) <= 25),
    });
    await page.close();
  }
  return table;
}
