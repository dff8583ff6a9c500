// `npm run test:long` makes it 1,000 actions, and SEED makes it another user.
import { expect, Lab, labIds, test } from "./fixtures.ts";
import { RandomUser } from "./random-user.ts";

const actions = Number(process.env.ACTIONS ?? 20);

function watchCanvasText() {
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    if (/NaN|undefined|Infinity/.test(text)) console.error(`A plot says ${text}`);
    fillText.call(this, text, ...rest);
  };
}

/** What the lab shows once it is at rest, and what is wrong with that. */
async function look(element) {
  const root = element.shadowRoot;
  const all = (selector) => [...root.querySelectorAll(selector)];
  // A new plot learns its size, and is painted, in the frame after it is made.
  for (let framesAtRest = 0; framesAtRest < 2; ) {
    root.querySelector("chalkline-player")?.pause();
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    framesAtRest = root.querySelector(".lab").dataset.state === "ready" ? framesAtRest + 1 : 0;
  }

  const small = new OffscreenCanvas(200, 200).getContext("2d", { willReadFrequently: true });
  const isBlank = (canvas) => {
    small.clearRect(0, 0, 200, 200);
    small.drawImage(canvas, 0, 0, 200, 200);
    return small.getImageData(0, 0, 200, 200).data.every((byte) => byte === 0);
  };
  const said = [root.querySelector(".lab").textContent, ...all("[aria-label]").map((each) => each.ariaLabel)].join(" ");
  const isExplained = all(".notice").length > 0;
  const faults = [
    ...(said.match(/.{0,60}(NaN|undefined|Infinity|\[object|Something went wrong|engine stopped).{0,20}/g) ?? []),
    ...all(".katex-error, .pending, .outdated").map((each) => each.outerHTML.slice(0, 200)),
    ...all("canvas")
      .filter(isBlank)
      .map((canvas) => `Blank: ${canvas.ariaLabel}`),
    ...(all(".stage canvas, .flow > .section").length > 0 || isExplained ? [] : ["No plot, and no reason"]),
  ];
  const results = [
    // A lab that has no result keeps its last good axes.
    ...(all(".formula").length > 0 ? all("canvas").map((canvas) => canvas.ariaLabel) : []),
    ...all(".formula, .readout, .below, .section > :is(p, ul, dl, .scrolls)").map((each) => each.textContent),
  ];
  return { scene: element.scene, faults, results };
}

for (const [place, id] of labIds.entries()) {
  test(`${id} outlasts a random user`, async ({ lab, page, browser }) => {
    test.setTimeout(60_000 + 1000 * actions);
    await page.addInitScript(watchCanvasText);
    await lab.open(id);
    const user = new RandomUser(lab, id, 100 * Number(process.env.SEED ?? 1) + place);
    // It has an engine of its own, and a new element for each scene, so it remembers nothing.
    const witness = new Lab(await browser.newPage({ viewport: page.viewportSize() }), lab.address);
    await witness.open(id);
    const seen = new Set();

    for (let count = 1; count <= actions; count++) {
      await user.act();
      // Otherwise the next action meets the lab at work.
      if (count % 20 !== 0 && user.random() < 0.5) continue;
      const { scene, faults, results } = await user.element.evaluate(look);
      const story = `Action ${count}, after\n${user.done.slice(-6).join("\n")}\n${JSON.stringify(scene)}`;
      expect(faults, story).toEqual([]);
      seen.add(results.join());
      if (count % 20 !== 0) continue;
      const fresh = await witness.page.evaluateHandle((given) => {
        document.body.replaceChildren(Object.assign(document.createElement("chalkline-lab"), { scene: given }));
        return document.body.firstChild;
      }, scene);
      // A formula's copy for screen readers follows a moment later.
      const shown = async (element) => (await element.evaluate(look)).results;
      await expect(async () => expect(await shown(user.element), story).toEqual(await shown(fresh))).toPass({
        timeout: 15_000,
      });
    }
    await witness.page.close();
    expect(seen.size).toBeGreaterThan(actions / 20);
  });
}
