import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { launch } from "puppeteer-core";
import { labIds } from "../browser/fixtures.ts";

let browser: Awaited<ReturnType<typeof launch>>;

test.beforeAll(async () => {
  browser = await launch({ browser: "firefox", executablePath: process.env.FIREFOX_PATH });
});

test.afterAll(() => browser.close());

const look = (page) =>
  page.evaluate(() => {
    const root = document.querySelector("chalkline-lab")?.shadowRoot;
    const canvas = root?.querySelector("canvas");
    return {
      state: root?.querySelector(".lab")?.dataset.state,
      drawn: !!canvas?.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean),
      text: root?.querySelector(".lab")?.textContent,
    };
  });

async function open(fragment) {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.setViewport({ width: 1366, height: 768 });
  await page.goto(`${pathToFileURL("dist/chalkline.html")}#${fragment}`);
  await expect.poll(() => look(page)).toMatchObject({ state: "ready", drawn: true });
  return { page, errors };
}

for (const id of labIds) {
  test(`${id} draws in Firefox`, async () => {
    const { page, errors } = await open(`lab=${id}`);
    expect((await look(page)).text).not.toMatch(/NaN|undefined|went wrong/);
    expect(errors).toEqual([]);
    await page.close();
  });
}

test("Firefox gets R's line, and a drag reaches the address", async () => {
  const { page } = await open("lab=least-squares&reveal=true");
  // Formulas are typeset after the first picture.
  await expect.poll(async () => (await look(page)).text).toContain("39.936");
  const box = await (await page.$('chalkline-lab >>> .grip[data-name="middle"]')).boundingBox();
  const [x, y] = [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, y + 40, { steps: 4 });
  await page.mouse.up();
  await expect.poll(() => page.evaluate(() => location.hash)).toContain("&line=");
});
