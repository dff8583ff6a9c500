import { expect, test } from "./fixtures.ts";

const rows = Array.from(
  { length: 100_000 },
  (_, i) => `${(i % 997) / 100},${20 + (i % 61)},${(i % 997) + ((i * 7919) % 800) > 900 ? "yes" : "no"}`,
);

/** A student's own large table, with a change to it, in the gradient-descent lab. */
async function withOwnData(lab, page) {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...given) {
        super(...given);
        window.latestWorker = this;
      }
    };
  });
  await lab.open("gradient-descent", { options: { loss: "log", view: "slope", steps: 20 } });
  await lab.load("doses.csv", `dose,age,cured\n${rows.join("\n")}`);
  await lab.grip("data", "points").press("Delete");
  await lab.shows(".source", "99,999");
  await lab.settled();
}

const change = (page, options) =>
  page.locator("chalkline-lab").evaluate((element, more) => {
    element.scene = { ...element.scene, options: { ...element.scene.options, ...more } };
  }, options);

// A thousand million terms.
const long = { rate: 1e-6, steps: 10_000 };

async function isIntact(lab) {
  await lab.shows(".source", "99,999", "with your edits");
  await lab.shows(".formula", "=");
  expect(await lab.text(".notices")).not.toContain("Tryagain");
}

test("long work says so and can be stopped, and Undo goes on from there", async ({ lab, page }) => {
  await withOwnData(lab, page);
  const before = await lab.text(".formula");
  await change(page, long);
  await expect(page.getByRole("progressbar")).toBeVisible();
  const [worker] = page.workers();
  const ended = worker.waitForEvent("close");
  await lab.press("Stop");
  await lab.shows(".notice", "You stopped this", "Try again");
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await ended;
  await lab.press("Undo");
  await isIntact(lab);
  expect(await lab.text(".formula")).toBe(before);
});

test("long work is dropped when the student moves on", async ({ lab, page }) => {
  await withOwnData(lab, page);
  for (const moveOn of [() => lab.press("Undo"), () => lab.goTo("Logistic regression")]) {
    await change(page, long);
    await expect(page.getByRole("progressbar")).toBeVisible();
    await Promise.all([page.workers()[0].waitForEvent("close"), moveOn()]);
    await isIntact(lab);
  }
});

test("a worker that is killed in the middle of a fit is replaced, and the fit is finished", async ({ lab, page }) => {
  test.slow();
  await withOwnData(lab, page);
  await change(page, long);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await page.evaluate(() => latestWorker.terminate());
  await expect(page.locator("chalkline-player")).toContainText("of 10,000", { timeout: 150_000 });
  await isIntact(lab);
});

test("work that kills two workers is given up, and nothing is lost", async ({ lab, page }) => {
  await withOwnData(lab, page);
  await change(page, long);
  await expect(page.getByRole("progressbar")).toBeVisible();
  await Promise.all([page.waitForEvent("worker"), page.evaluate(() => latestWorker.terminate())]);
  await expect.poll(() => page.evaluate(async () => (await navigator.locks.query()).pending.length)).toBe(1);
  await page.evaluate(() => latestWorker.terminate());
  await lab.shows(".notice", "The engine stopped", "Your work is kept");
  await lab.press("Undo");
  await isIntact(lab);
});

test("running out of memory in a fit is explained, and Try again works once there is some", async ({ lab, page }) => {
  await withOwnData(lab, page);
  // A new worker has a small heap, which it will find that it cannot grow.
  const [worker] = await Promise.all([page.waitForEvent("worker"), page.evaluate(() => latestWorker.terminate())]);
  await worker.evaluate(() => {
    self.grow = WebAssembly.Memory.prototype.grow;
    WebAssembly.Memory.prototype.grow = () => {
      throw new RangeError("Out of memory");
    };
  });
  await page.evaluate(() => {
    const element = document.querySelector("chalkline-lab");
    element.scene = { ...element.scene, lab: "boundaries", options: { degree: 8 } };
  });
  await lab.shows(".notice", "not enough memory");
  await worker.evaluate(() => {
    WebAssembly.Memory.prototype.grow = self.grow;
  });
  await lab.press("Try again");
  await isIntact(lab);
});

test("Export that is pressed before the first result waits for it", async ({ lab, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    const released = new Promise((release) => Object.assign(window, { release }));
    Worker.prototype.postMessage = function (...given) {
      released.then(() => postMessage.apply(this, given));
    };
  });
  await page.goto(`${lab.address}#lab=knn`);
  await page.getByRole("button", { name: "Export" }).click();
  await lab.shows("dialog", "nothing to export yet");
  await page.evaluate(() => release());
  await lab.shows("dialog", "Data, with your edits");
});

test("plots stop waiting for slow work that has failed, and the page says why", async ({ lab, page }) => {
  const removed = Array.from({ length: 392 }, (_, id) => id);
  await lab.open("features", {
    data: { name: "auto" },
    edits: { cells: {}, added: 0, removed },
    options: { move: "rank" },
  });
  await lab.shows(".notices", "The table has no rows");
  await expect(lab.plot("selection")).toBeVisible();
  await expect(page.locator(".pending, .outdated")).toHaveCount(0);
});

test("random numbers are first asked for before a worker starts, or Firefox could hang", async ({ lab, page }) => {
  await page.addInitScript(() => {
    window.calls = [];
    const noted = (name, trap) => ({ [trap]: (...args) => window.calls.push(name) && Reflect[trap](...args) });
    crypto.getRandomValues = new Proxy(crypto.getRandomValues, noted("random", "apply"));
    window.Worker = new Proxy(Worker, noted("worker", "construct"));
  });
  await lab.open("knn");
  expect(await page.evaluate(() => [...new Set(window.calls)])).toEqual(["random", "worker"]);
});
