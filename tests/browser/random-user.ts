// A student who does anything at all. Controls are worked inside the page; plots get the real mouse and keyboard.
import { randomLcg } from "d3-random";
import { labIds } from "./fixtures.ts";

/** Works one of the controls that can be seen, and says what it did. */
function workControl(element, [which, how]) {
  const among = (list, share) => list[Math.floor(share * list.length)];
  const root = element.shadowRoot;
  for (const details of root.querySelectorAll("details")) details.open = true;
  const controls = root.querySelectorAll(
    ":is(.lab > header, .tabs, .stage-and-side, .sections) :is(button, input, select, textarea):enabled:not([type=file])",
  );
  // Chosen by field first, or one table of buttons would get most of the attention.
  const fields = Map.groupBy(
    controls,
    (each) => each.closest(".field, .tools, header, table, chalkline-player") ?? each,
  );
  const control = among(among([...fields.values()], which) ?? [], (which * 1000) % 1);
  if (!control) return "nothing";
  const { type, min, max, value } = control;
  const values = {
    "select-one": () => [...control.options].map((option) => option.value),
    range: () => [min, max, min, max, +min + (max - min) * ((how * 100) % 1)],
    number: () => [min, max, 0, 1, -1, 2, 0.5, 1e-300, 1e300, -1e300, 1e9, "", value * 2, value / 2, +value + 1],
    text: () => [
      "",
      "~",
      `${value} + .`,
      `${value} - 1`,
      `${value} * I(`,
      value.slice(0, -1),
      value.replace("+", "*"),
      "<b>",
    ],
  }[type === "textarea" ? "text" : type]?.();
  const name = control.ariaLabel ?? control.closest("label, button").textContent.trim();
  if (!values) {
    control.click();
    return `press ${name}`;
  }
  control.value = among(values, how);
  control.dispatchEvent(new Event(type === "range" ? "input" : "change", { bubbles: true }));
  // Only then does a box that was given a bad number show its own again.
  control.dispatchEvent(new Event("blur"));
  return `set ${name} to ${control.value}`;
}

/** Scrolls to a handle, a point or a plot, and gives a place on it. */
function aim(element, [selector, which, across, down]) {
  const all = element.shadowRoot.querySelectorAll(selector);
  const target = all[Math.floor(which ** 2 * all.length)];
  if (!target) return undefined;
  target.scrollIntoView({ block: "center", behavior: "instant" });
  target.focus({ preventScroll: true });
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + across * width, y + down * height];
}

function keepRows(element, count) {
  const total = Number.parseInt(element.shadowRoot.querySelector(".source")?.textContent.replaceAll(",", ""), 10) || 0;
  const { scene } = element;
  const removed = Array.from({ length: total + scene.edits.removed.length - scene.edits.added }, (_, id) => id).slice(
    count,
  );
  element.scene = { ...scene, edits: { cells: {}, added: 0, removed } };
}

export class RandomUser {
  done = [];

  constructor(lab, id, seed) {
    Object.assign(this, { lab, id, page: lab.page, random: randomLcg(seed) });
    this.element = this.page.locator("main > chalkline-lab");
  }

  among(list) {
    return list[Math.floor(this.random() * list.length)];
  }

  async act() {
    const shares = { control: 50, drag: 16, click: 8, keys: 12, undo: 8, wander: 3, reset: 2, deleteAll: 1 };
    const isStuck = this.done.at(-1)?.endsWith(": nothing") && this.random() < 0.5;
    const action = isStuck
      ? "reset"
      : this.among(Object.entries(shares).flatMap(([name, share]) => Array(share).fill(name)));
    this.done.push(`${action}: ${await this[action]()}`);
  }

  async control() {
    const did = await this.element.evaluate(workControl, [this.random(), this.random()]);
    if (/^press (Your data|Export|Share|.*: fill the screen)$/.test(did)) {
      await this.page.locator("dialog[open]").waitFor();
      await this.page.locator("dialog[open]").getByRole("button", { name: "Close", exact: true }).click();
      await this.page.locator("dialog:not(.menu)").waitFor({ state: "detached" });
    }
    if (did === "press Lesson") await this.page.getByRole("button", { name: "Leave", exact: true }).click();
    // Some buttons lead to another lab.
    if (did.startsWith("press")) await this.#goTo(this.id);
    return did;
  }

  #aim(selector) {
    const place = selector.includes("grip") ? [0.5, 0.5] : [this.random(), this.random()];
    return this.element.evaluate(aim, [selector, this.random(), ...place]);
  }

  async drag() {
    const from = await this.#aim(this.among([".grip", ".grip", ".grip", "canvas"]));
    const reach = this.among([30, 300, 3000]);
    const way = [reach * (this.random() - 0.5), reach * (this.random() - 0.5)];
    if (!from) return "nothing";
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(from[0] + way[0], from[1] + way[1], { steps: 2 });
    await this.page.mouse.up();
    return `from ${from} by ${way}`;
  }

  async click() {
    const [place, clickCount] = [await this.#aim(this.among([".grip", "canvas", "canvas"])), this.among([1, 2, 2])];
    if (place) await this.page.mouse.click(...place, { clickCount });
    return `${clickCount} at ${place}`;
  }

  async keys() {
    const all = ["n", "p", "a", "End", "Delete", "ArrowUp", "ArrowLeft", "Shift+ArrowDown", "Shift+ArrowRight"];
    const keys = [this.among(all), this.among(all)];
    if (await this.#aim(".grip")) for (const key of keys) await this.page.keyboard.press(key);
    return keys;
  }

  async undo() {
    const keys = this.among([["Control+z"], ["Control+z", "Control+z", "Control+z"], ["Control+z", "Control+y"]]);
    await this.#aim(".lab");
    for (const key of keys) await this.page.keyboard.press(key);
    return keys;
  }

  async reset() {
    await this.page.locator(".history").getByText("Reset").click();
    return "";
  }

  /** To another lab and back, with work under way in both. */
  async wander() {
    const [did, other] = [await this.control(), this.among(labIds)];
    await this.#goTo(other);
    await this.#goTo(this.id);
    return `${did}, then to ${other}`;
  }

  /** All but three at once, and those one by one, so that the lab is seen with three, two, one and no rows. */
  async deleteAll() {
    await this.lab.settled();
    await this.element.evaluate(keepRows, 3);
    for (let left = 3; left > 0; left--) {
      await this.lab.settled();
      if (!(await this.#aim('.grip[data-name="points"]'))) break;
      await this.page.keyboard.press("Delete");
    }
    await this.lab.settled();
    if (this.random() < 0.5) await this.element.evaluate(keepRows, 0);
    return "";
  }

  #goTo(id) {
    return this.page.evaluate(async (wanted) => {
      await new Promise((resolve) => setTimeout(resolve));
      if (document.querySelector("main > chalkline-lab").lab === wanted && location.hash.includes(`lab=${wanted}`))
        return;
      const arrived = new Promise((resolve) => addEventListener("hashchange", resolve, { once: true }));
      document.querySelector(`nav a[href="#lab=${wanted}"]`).click();
      await arrived;
    }, id);
  }
}
