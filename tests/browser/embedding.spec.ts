import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test as base } from "@playwright/test";
import { expect, faultsIn, Lab } from "./fixtures.ts";

const script = '<script src="chalkline.js"></script>';

/** `host(html, policy)` opens a course page on loopback, in a sub-path beside the built files. */
const test = base.extend({
  host: async ({ page }, use) => {
    const files = { "doses.csv": "Trial 4\ndose;effect\n0;1\n1;3,5\n2;6\n" };
    files["old.csv"] = Buffer.from("größe,y\n1,3\n2,5\n3,8", "latin1");
    for (const name of ["chalkline.js", "chalkline.html", "course.html"]) files[name] = readFileSync(`dist/${name}`);
    const headers = {};
    const server = createServer(({ url }, response) => {
      const body = files[url.replace("/week/3/", "")];
      const type = url.endsWith(".js") ? "text/javascript" : "text/html";
      response.writeHead(body ? 200 : 404, { "content-type": `${type}; charset=utf-8`, ...headers }).end(body);
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(async (html, policy) => {
      files["host.html"] = `<!doctype html><html lang="en"><title>Host</title><body>${html}`;
      if (policy) headers["content-security-policy"] = policy;
      await page.goto(`http://127.0.0.1:${server.address().port}/week/3/host.html`);
      return new Lab(page);
    });
    expect(errors).toEqual([]);
    server.closeAllConnections();
    server.close();
  },
});

test.use({ offline: false });

test("attributes, the scene property, the change event and the theme", async ({ host, page }) => {
  const lab = await host(`${script}<chalkline-lab lab="knn" data="moons" data.size="50" k="3" cells class="mine"
    theme="dark" style="--chalkline-accent: rgb(200, 0, 0)"></chalkline-lab>`);
  await lab.shows(".source", "50 points");
  const element = page.locator("chalkline-lab");
  await element.evaluate((lab) =>
    lab.addEventListener("change", () => lab.setAttribute("data-k", lab.scene.options.k)),
  );
  await lab.type("Neighbours k, typed", 7);
  await expect(element).toHaveAttribute("data-k", "7");
  await lab.press("Reset");
  expect((await lab.scene()).options).toEqual({ k: 3, cells: true });
  await expect(page.locator(".lab")).toHaveCSS("background-color", "rgb(23, 25, 31)");
  await expect(page.locator(".segments :checked + span").first()).toHaveCSS("color", "rgb(200, 0, 0)");
  await element.evaluate((lab) => lab.setAttribute("k", "lots"));
  await lab.shows(".lab", 'cannot be "lots"');
  await element.evaluate((lab) => lab.setAttribute("k", "11"));
  await lab.shows(".formula", "/11");
});

test("data comes from an address, and a scene may be set before the script", async ({ host, page }) => {
  const lab = await host(`<chalkline-lab id="a" lab="least-squares" src="doses.csv" reveal></chalkline-lab>
    <chalkline-lab id="b" lab="knn" src="gone.csv"></chalkline-lab><chalkline-lab id="c"></chalkline-lab>
    <script>c.scene = { lab: "odds-ratio" }</script>${script}`);
  await lab.shows("#a .main", "1.000 + 2.500", "Skipped row 1");
  await page.locator("#b").scrollIntoViewIfNeeded();
  await lab.shows("#b .lab", "“gone.csv” could not be fetched: the server answered 404");
  await page.locator("#c").scrollIntoViewIfNeeded();
  await lab.shows("#c .formula", "1.81");
});

test("twenty labs share one engine, start in view, rest out of it, and are freed", async ({ host, page, context }) => {
  await host(script + '<chalkline-lab lab="gradient-descent" rate="0.001"></chalkline-lab>'.repeat(20));
  const [first, last] = [page.locator("chalkline-lab").first(), page.locator("chalkline-lab").last()];
  await first.getByRole("button", { name: "Play" }).click();
  await expect(first.getByRole("button", { name: "Pause" })).toBeVisible();
  await expect(last.locator("canvas")).toHaveCount(0);
  await last.scrollIntoViewIfNeeded();
  await expect(last.locator("canvas").first()).toBeVisible();
  await expect(first.getByRole("button", { name: "Play" })).toHaveCount(1);
  expect(page.workers()).toHaveLength(1);

  // Labs that the test itself has touched are held by it.
  await page.evaluate(async () => {
    const labs = Array.from({ length: 5 }, () =>
      Object.assign(document.createElement("chalkline-lab"), { lab: "knn" }),
    );
    window.removed = labs.map((lab) => new WeakRef(lab));
    for (const lab of labs) {
      document.body.replaceChildren(lab);
      while (!lab.shadowRoot.querySelector("[data-state=ready] canvas")) await new Promise(requestAnimationFrame);
    }
    document.body.replaceChildren();
  });
  const session = await context.newCDPSession(page);
  const alive = async () => {
    await session.send("HeapProfiler.collectGarbage");
    return page.evaluate(() => window.removed.filter((lab) => lab.deref()).length);
  };
  await expect.poll(alive).toBe(0);
});

test("the host's globals, styles, address and keys are left alone, and its CSS does no harm", async ({
  host,
  page,
}) => {
  const lab =
    await host(`<style>* { font: italic 40px/3 cursive; color: lime; text-transform: uppercase } button, canvas { display: none }</style>
    <script>window.keys = []; window.before = ["before", ...Object.getOwnPropertyNames(window)];
      document.addEventListener("keydown", ({ key }) => keys.push(key));</script>
    ${script}<script>window.added = Object.getOwnPropertyNames(window).filter((name) => !before.includes(name))</script>
    <chalkline-lab lab="knn"></chalkline-lab>`);
  await lab.settled();
  await page.keyboard.press("ArrowLeft");
  await page.getByRole("slider", { name: "Neighbours k" }).press("ArrowRight");
  await lab.grip("data", "points").press("n");
  await lab.shows(".formula", "/16");
  expect(await page.evaluate(() => [window.added, window.keys, location.hash, document.styleSheets.length])).toEqual([
    [],
    ["ArrowLeft"],
    "",
    1,
  ]);
  await expect(page.locator(".try")).toHaveCSS("font-size", "15px");
  await expect(page.locator(".try")).toHaveCSS("text-transform", "none");
});

test("a sandboxed frame works at a fixed height, and asks to be resized", async ({ host, page }) => {
  await host(`<iframe sandbox="allow-scripts" width="1200" height="700" src="chalkline.html#lab=odds-ratio&hide=panel:navigation"></iframe>
    <script>addEventListener("message", ({ data }) => data.subject === "lti.frameResize" && (window.asked = data.height))</script>`);
  const frame = page.frameLocator("iframe");
  await expect(frame.locator(".formula")).toContainText("1.81");
  await expect(frame.locator(".formula")).toBeInViewport({ ratio: 1 });
  await frame.getByRole("button", { name: "Share" }).click();
  await frame.getByRole("button", { name: "Copy" }).click();
  await expect(frame.getByLabel("The text to share")).toHaveValue(/week\/3\/chalkline.html#lab=odds-ratio/);
  await frame.getByRole("button", { name: "Close" }).click();
  const asked = await page.evaluate(() => window.asked);
  expect(asked).toBeGreaterThan(700);
  await page.locator("iframe").evaluate((frame, height) => frame.setAttribute("height", height), asked);
  await expect.poll(() => frame.locator("html").evaluate((root) => root.scrollHeight - innerHeight)).toBe(0);
});

test("under a strict policy the engine runs in the page", async ({ host, page }) => {
  const lab = await host(
    `${script}<chalkline-lab lab="logistic"></chalkline-lab>`,
    "script-src 'self' 'wasm-unsafe-eval'; worker-src 'none'",
  );
  await lab.shows(".formula", "11.763");
  await lab.load("mine.csv", "x,ill\n1,no\n2,yes\n3,no\n4,yes");
  await lab.shows(".source", "4 rows");
  expect(page.workers()).toHaveLength(0);
});

test("where WebAssembly or the page's script is blocked, the page says so", async ({ host, page }) => {
  const lab = await host(`${script}<chalkline-lab></chalkline-lab>`, "script-src 'self'");
  await lab.shows(".notices", "needs WebAssembly");
  await page.goto(page.url().replace("host", "chalkline"));
  await expect(page.getByText("needs JavaScript")).toBeVisible();
});

test("the pointer hits on a scaled slide", async ({ host }) => {
  const lab =
    await host(`${script}<section style="width: 1300px; transform: translate(90px, 40px) scale(0.6); transform-origin: 0 0">
    <chalkline-lab lab="least-squares"></chalkline-lab></section>`);
  await lab.settled();
  const [x, y] = await lab.centreOf(lab.grip("data", "right end"));
  await lab.drag([x, y], 0, -50);
  expect((await lab.centreOf(lab.grip("data", "right end")))[1]).toBeCloseTo(y - 50, 0);
});

test("the example course page follows its lab, and passes axe", async ({ host, page }) => {
  const lab = await host("");
  await page.goto(page.url().replace("host", "course"));
  await lab.type("Neighbours k, typed", 12);
  await expect(page.locator("output")).toHaveText("12");
  await page.locator("iframe").scrollIntoViewIfNeeded();
  await expect(page.frameLocator("iframe").locator("canvas").first()).toBeVisible();
  expect(await faultsIn(page)).toEqual([]);
});

test("the page needs no more than inline script and WebAssembly", async ({ host, page }) => {
  const lab = await host(
    "",
    "default-src 'none'; script-src 'unsafe-inline' 'wasm-unsafe-eval'; style-src 'unsafe-inline'",
  );
  await page.goto(page.url().replace("host.html", "chalkline.html#lab=odds-ratio"));
  await lab.shows(".formula", "1.81");
});

const olderBrowsers = {
  "Safari 16.3": () => delete window.DecompressionStream,
  "Chrome 110": () => Object.assign(CSS, { supports: (...test) => !test.join().includes("color-mix") }),
  "Firefox 120": () => Object.assign(CSS, { supports: (...test) => !test.join().includes(":has") }),
};

for (const [name, age] of Object.entries(olderBrowsers)) {
  test(`a browser that lacks what ${name} lacks is told that it is too old`, async ({ host, page }) => {
    await page.addInitScript(age);
    await host(`${script}<chalkline-lab></chalkline-lab>`);
    await expect(page.locator("chalkline-lab")).toContainText("too old for Chalkline, which needs Safari 16.4");
    await page.goto(page.url().replace("host", "chalkline"));
    await expect(page.locator("p")).toContainText("too old for Chalkline, which needs Safari 16.4");
  });
}

test("a file in a legacy encoding is read once the element names it", async ({ host, page }) => {
  const lab = await host(`${script}<chalkline-lab lab="least-squares" src="old.csv"></chalkline-lab>`);
  await lab.shows(".lab", "not UTF-8");
  await page.locator("chalkline-lab").evaluate((element) => element.setAttribute("encoding", "windows-1252"));
  await lab.shows("[data-plot=data]", "y against größe");
});

test("an embedded lab takes up the student's work after a reload, unless the page has changed it", async ({
  host,
  page,
}) => {
  const element = (more) => `${script}<chalkline-lab lab="least-squares" src="doses.csv" ${more}></chalkline-lab>`;
  const lab = await host(element(""));
  await lab.press("Add an outlier");
  await page.reload();
  await lab.shows(".source", "4 rows, with your edits");
  await host(element("reveal"));
  await lab.shows(".formula", "Best:");
  await lab.shows(".source", "3 rows.");
});

test("each frame of a page keeps its own work when the page is reloaded", async ({ host, page }) => {
  await host(
    [3, 9]
      .map((k) => `<iframe title="Lab" width="1200" height="340" src="chalkline.html#lab=knn&k=${k}"></iframe>`)
      .join(""),
  );
  const box = (i) => page.frameLocator("iframe").nth(i).getByLabel("Neighbours k, typed");
  await box(0).fill("21");
  await box(0).press("Enter");
  await page.reload();
  await expect(box(0)).toHaveValue("21");
  await expect(box(1)).toHaveValue("9");
});

test("a browser that is too old is told so, by the page and by the element", async ({ host, page }) => {
  await page.addInitScript(() => Reflect.deleteProperty(window, "DecompressionStream"));
  await host(`${script}<chalkline-lab></chalkline-lab><iframe title="Lab" src="chalkline.html"></iframe>`);
  for (const place of [page.locator("chalkline-lab"), page.frameLocator("iframe").locator("body")])
    await expect(place).toContainText("too old for Chalkline, which needs Safari 16.4");
});
