import { copyFileSync, globSync, mkdirSync, readFileSync } from "node:fs";
import { basename, dirname } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { fieldsOfLesson } from "../../scripts/lessons.ts";

export { expect };

const lessonPaths = new Map(
  globSync(["web/labs/*/lesson.md", "web/workbench/lesson.md"]).map((path) => [basename(dirname(path)), path]),
);

/** A lab is a folder with a lesson. A test of the page checks that these are the labs that it offers. */
export const labIds = [...lessonPaths.keys()].sort();

export const lessonOf = (id) => fieldsOfLesson(lessonPaths.get(id));

/** What axe finds against WCAG 2.2 AA. */
export async function faultsIn(page) {
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(tags).analyze();
  return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** Loads the page again with nothing that belonged to its tab. */
export async function asInNewTab(page) {
  const address = page.url();
  await page.evaluate(() => sessionStorage.clear());
  await page.goto("about:blank");
  await page.goto(address);
}

/** It runs in the page. A lesson or the editor has a state of its own, and then sets up a lab within it. */
function isSettled() {
  const within = (root) => [...root.querySelectorAll(".lab, .guide")];
  const shadows = (root) =>
    [...root.querySelectorAll("chalkline-lab, chalkline-author, chalkline-assignment, chalkline-marking")].flatMap(
      ({ shadowRoot }) => (shadowRoot ? [shadowRoot, ...shadows(shadowRoot)] : []),
    );
  const parts = shadows(document).flatMap(within);
  return (
    parts.find((part) => part.matches(".lab"))?.dataset.state === "ready" &&
    !parts.some((part) => part.matches(":is(.guide, .lab.within)[data-state=busy]"))
  );
}

/** Drives a lab as a student would. */
export class Lab {
  constructor(page, address) {
    this.page = page;
    this.address = address;
  }

  async open(id, scene) {
    await this.page.goto(`${this.address}#lab=${id}`);
    await this.settled();
    if (!scene) return;
    await this.page.locator("chalkline-lab").evaluate(
      (element, value) => {
        element.scene = value;
      },
      { lab: id, ...scene },
    );
    await this.settled();
  }

  async settled() {
    await this.page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    await this.page.waitForFunction(isSettled, undefined, { polling: 10, timeout: 10_000 });
  }

  scene() {
    return this.page
      .locator("chalkline-lab")
      .first()
      .evaluate((element) => element.scene);
  }

  /** The text that can be seen in part of the lab, without spaces. */
  text(selector = ".formula") {
    return this.page.locator(selector).evaluateAll((elements) =>
      elements
        .map((element) => {
          const copy = element.cloneNode(true);
          for (const unseen of copy.querySelectorAll(".katex-mathml, .unseen")) unseen.remove();
          return copy.textContent.replace(/[\s\u200b]/g, "");
        })
        .join(""),
    );
  }

  async shows(selector, ...pieces) {
    for (const piece of pieces)
      await expect.poll(() => this.text(selector), { intervals: [20, 50, 100] }).toContain(piece.replaceAll(" ", ""));
  }

  /** The number that follows `label`. */
  async number(selector, label) {
    await this.settled();
    const after = (await this.text(selector)).split(label.replaceAll(" ", ""))[1];
    return Number.parseFloat(after.replaceAll(",", "").replace("−", "-"));
  }

  plot(id) {
    return this.page.locator(`[data-plot="${id}"]`);
  }

  picture(plot) {
    return this.plot(plot)
      .locator("canvas")
      .evaluate((canvas) => canvas.toDataURL());
  }

  grip(plot, name) {
    return this.plot(plot).locator(`.grip[data-name="${name}"]`);
  }

  async centreOf(locator) {
    await locator.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await locator.boundingBox();
    return [x + width / 2, y + height / 2];
  }

  /** A place given as shares of a plot's width and height. */
  async placeIn(plot, across, down) {
    const { x, y, width, height } = await this.plot(plot).locator("canvas").boundingBox();
    return [x + across * width, y + down * height];
  }

  async drag(from, dx, dy, { release = true } = {}) {
    await this.settled();
    const [x, y] = Array.isArray(from) ? from : await this.centreOf(from);
    await this.page.mouse.move(x, y);
    await this.page.mouse.down();
    await this.page.mouse.move(x + dx, y + dy, { steps: 6 });
    if (release) await this.page.mouse.up();
    await this.settled();
  }

  async press(name, role = "button") {
    await this.page.getByRole(role, { name, exact: true }).first().click();
    await this.settled();
  }

  /** By the menu of all labs. */
  async goTo(name) {
    await this.page.getByRole("button", { name: "All labs" }).click();
    await this.page.locator(".menu").getByRole("link", { name, exact: true }).click();
    await this.settled();
  }

  pick(name) {
    return this.press(name, "radio");
  }

  flip(name) {
    return this.press(name, "switch");
  }

  async select(name, label) {
    await this.page.getByRole("combobox", { name, exact: true }).selectOption({ label });
    await this.settled();
  }

  async type(name, value) {
    const box = this.page.getByLabel(name, { exact: true }).and(this.page.locator(":not([type=checkbox])"));
    await box.fill(String(value));
    await box.press("Enter");
    await this.settled();
  }

  /** Imports a file and accepts the preview. */
  async load(name, text, target?) {
    await this.press("Your data");
    await this.page
      .getByLabel("Choose a file")
      .setInputFiles({ name, mimeType: "text/csv", buffer: Buffer.from(text) });
    if (target) await this.select("What do you want to predict?", target);
    await this.press("Use this data");
  }

  /** The text of one export, from the first model that offers it unless another is named. */
  async exported(label, model) {
    const dialog = this.page.locator("dialog:not(.menu)");
    if (!(await dialog.isVisible())) await this.press("Export");
    const options = dialog.locator(model ? `optgroup[label="${model}"] option` : "option");
    await dialog.locator("select").selectOption(await options.filter({ hasText: label }).first().getAttribute("value"));
    const text = await dialog.locator("textarea").inputValue();
    if (!(await dialog.getByText("Only the start is shown").isVisible())) return text;
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.press("Download")]);
    return readFileSync(await download.path(), "utf8").replace("\ufeff", "");
  }

  async lesson(id, step) {
    await this.page.goto(`${this.address}#lab=${id}&lesson=${step}`);
    await this.settled();
  }

  /** Types an answer or picks a prediction, presses Check, and gives what the lesson says. */
  async check(answer) {
    if (typeof answer === "number") await this.page.locator(".choices input").nth(answer).check();
    if (typeof answer === "string") await this.page.getByLabel("Your answer").fill(answer);
    await this.press("Check");
    return this.page.locator(".feedback").innerText();
  }

  /** The lab beside a lesson or the editor. */
  get inner() {
    return this.page.locator(".beside-lab > chalkline-lab");
  }

  more() {
    return this.page.locator("summary", { hasText: "More" }).click();
  }
}

/** Every test gets the built file alone in a folder, and fails on any error, request or NaN. */
export const test = base.extend({
  lab: async ({ page }, use, info) => {
    mkdirSync(info.outputDir, { recursive: true });
    const file = info.outputPath("chalkline.html");
    copyFileSync("dist/chalkline.html", file);
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    page.on("request", (request) => /^https?:/.test(request.url()) && faults.push(request.url()));
    const lab = new Lab(page, pathToFileURL(file).href);
    await use(lab);
    expect(faults).toEqual([]);
    expect(await lab.text(".lab")).not.toMatch(/NaN|undefined|Infinity|\[object/);
    await expect(page.locator(".katex-error")).toHaveCount(0);
    // One backslash too many makes a line break, and then the command's name letter by letter.
    await expect(page.locator("mspace[linebreak=newline] + mi + mi + mi")).toHaveCount(0);
  },
});
