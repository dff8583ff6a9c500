// A gesture acts on the scene as it is, however far behind the engine has fallen.
import { expect, labIds, test } from "./fixtures.ts";

test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      if (window.heldBack) window.heldBack.push(() => postMessage.apply(this, message));
      else postMessage.apply(this, message);
    };
  }),
);

async function withRepliesHeld(lab, act) {
  await lab.page.evaluate(() => {
    window.heldBack = [];
  });
  await act();
  await lab.page.evaluate(() => {
    const waiting = window.heldBack;
    window.heldBack = undefined;
    for (const send of waiting) send();
  });
  await lab.settled();
}

/** The same gestures must make the same scene, whether or not the engine answers between them. */
async function expectSameEitherWay(lab, id, scene, gestures) {
  const start = async () => {
    await lab.open(id, scene);
    await lab.page.locator("details:has(> summary:text-is('More'))").evaluateAll((all) => {
      for (const each of all) each.open = true;
    });
  };
  await start();
  const before = await lab.scene();
  for (const gesture of gestures) {
    await gesture();
    await lab.settled();
  }
  const patient = await lab.scene();
  expect(patient).not.toEqual(before);
  await start();
  await withRepliesHeld(lab, async () => {
    for (const gesture of gestures) await gesture();
  });
  expect(await lab.scene()).toEqual(patient);
}

const typing = (page, label, text) => async () => {
  const box = page.getByLabel(label, { exact: true });
  await box.fill(text);
  await box.press("Tab");
};
const pressing =
  (page, name, role = "button") =>
  () =>
    page.getByRole(role, { name, exact: true }).first().click();
const keying =
  (lab, name, key, plot = "data") =>
  () =>
    lab.grip(plot, name).press(key);
const times = (count, gesture) => Array(count).fill(gesture);

const cases = {
  "boxes of counts": [
    "odds-ratio",
    {},
    ({ page }) =>
      ["men, disease", "men, no disease", "women, disease", "women, no disease"].map((label, i) =>
        typing(page, label, `${11 * i + 3}`),
      ),
  ],
  "a mosaic's handles": [
    "odds-ratio",
    {},
    (lab) => [
      ...times(3, keying(lab, "baseline", "ArrowUp", "mosaic")),
      keying(lab, "compared", "ArrowDown", "mosaic"),
    ],
  ],
  "θ boxes of a line": [
    "least-squares",
    {},
    ({ page }) => [typing(page, "Your θ₀", "41"), typing(page, "Your θ₁", "-0.2")],
  ],
  "θ boxes of a sigmoid": ["logistic", {}, ({ page }) => [typing(page, "θ₀", "7"), typing(page, "θ₁", "-0.1")]],
  "θ boxes of a boundary": [
    "boundaries",
    { options: { fit: "hand" } },
    ({ page }) => ["θ₀", "θ₃", "θ₄"].map((label) => typing(page, label, "2")),
  ],
  "θ boxes of a start": [
    "gradient-descent",
    {},
    ({ page }) => [typing(page, "Start θ₀", "3"), typing(page, "Start θ₁", "4")],
  ],
  sliders: [
    "hyperplane",
    {},
    ({ page }) =>
      ["θ₀", "θ₁", "θ₁"].map((name) => () => page.getByRole("slider", { name, exact: true }).press("ArrowRight")),
  ],
  "buttons that stay down": [
    "multiple-regression",
    {},
    ({ page }) => ["weight", "year", "horsepower"].map((name) => pressing(page, name)),
  ],
  "switches and menus": [
    "knn",
    {},
    ({ page }) => [
      () => page.getByLabel("Distance", { exact: true }).selectOption({ index: 1 }),
      ...times(3, () => page.getByRole("switch").first().click()),
      () => page.getByLabel("Feature x₁").selectOption("body_mass_g"),
    ],
  ],
  segments: ["least-squares", {}, ({ page }) => [1, 0, 2].map((i) => () => page.getByRole("radio").nth(i).click())],
  "a new sample": ["knn", { data: { name: "moons" } }, ({ page }) => times(3, pressing(page, "New sample"))],
  "a button under the plot": ["tree", {}, ({ page }) => times(3, pressing(page, "Resample"))],
  "pages of rows": ["data", {}, ({ page }) => times(3, pressing(page, "Next"))],
  "the player": [
    "gradient-descent",
    {},
    ({ page }) => [...times(4, pressing(page, "Step forward")), pressing(page, "Step back")],
  ],
  "a point's keys": [
    "polynomial",
    {},
    (lab) => ["ArrowUp", "ArrowUp", "ArrowRight"].map((key) => keying(lab, "points", key)),
  ],
  "two handles of a line": [
    "least-squares",
    {},
    (lab) => [keying(lab, "left end", "Shift+ArrowUp"), keying(lab, "right end", "Shift+ArrowDown")],
  ],
  "a surface's keys": [
    "gradient-descent",
    { options: { view: "surface" } },
    ({ page }) => times(3, () => page.locator(".turntable").press("ArrowLeft")),
  ],
  "adding and undoing": [
    "least-squares",
    {},
    ({ page }) => [...times(3, pressing(page, "Add a point")), pressing(page, "Undo")],
  ],
};

for (const [name, [id, scene, gestures]] of Object.entries(cases)) {
  test(`with replies held back: ${name}`, ({ lab }) => expectSameEitherWay(lab, id, scene, gestures(lab)));
}

test("a box shows what was typed into it, in every lab, although an older result arrives", async ({ lab, page }) => {
  test.slow();
  for (const id of labIds) {
    await lab.open(id);
    const boxes = page.locator(".stage-and-side input[type=number]:visible");
    if ((await boxes.count()) === 0) continue;
    await withRepliesHeld(lab, async () => {
      await page.getByRole("button", { name: "Reset" }).click();
      await boxes.first().fill("3");
    });
    await expect(boxes.first(), id).toHaveValue("3");
  }
});

test("a row of counts can be typed through being empty", async ({ lab, page }) => {
  await lab.open("odds-ratio", { options: { counts: [0, 20, 5, 5] } });
  await page.getByLabel("men, disease", { exact: true }).selectText();
  for (const key of ["0", "Tab"]) await page.keyboard.press(key);
  await lab.shows(".stage", "Nobody is in “men”");
  for (const key of ["1", "5", "Tab"]) await page.keyboard.press(key);
  await lab.settled();
  expect((await lab.scene()).options.counts).toEqual([15, 0, 5, 5]);
});

test("what is typed after a refused number replaces it", async ({ lab, page }) => {
  await lab.open("knn");
  await page.getByRole("spinbutton").first().selectText();
  await page.keyboard.type("0\n15\n");
  await lab.settled();
  expect((await lab.scene()).options.k).toBe(15);
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });

  async function fingerOn(lab) {
    const session = await lab.page.context().newCDPSession(lab.page);
    const send = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
    return async ([x, y], rise, rest = 0) => {
      await send("touchStart", { x, y });
      await lab.page.waitForTimeout(rest);
      for (let step = 1; step <= 6; step++) await send("touchMove", { x, y: y - (rise * step) / 6 });
      await lab.page.waitForTimeout(100);
      await send("touchEnd");
      await lab.settled();
    };
  }

  for (const id of ["least-squares", "knn", "logistic"]) {
    test(`a swipe over ${id} scrolls, and changes nothing`, async ({ lab, page }) => {
      await lab.open(id);
      const [swipe, before] = [await fingerOn(lab), await lab.scene()];
      const plot = page.locator("[data-plot]").first();
      let swipes = 0;
      for (let i = 0; i < 16; i++) {
        await page.evaluate(() => scrollTo(0, 0));
        const [x, y] = await lab.placeIn(
          await plot.getAttribute("data-plot"),
          0.2 + 0.2 * (i % 4),
          0.25 + 0.17 * (i >> 2),
        );
        const knobs = await Promise.all(
          (await plot.locator("[aria-roledescription=handle]").all()).map((grip) => grip.boundingBox()),
        );
        if (knobs.some((box) => Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y) < 26)) continue;
        await swipe([x, y], 70);
        await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
        swipes++;
      }
      expect(swipes).toBeGreaterThan(10);
      expect(await lab.scene()).toEqual(before);
    });
  }

  for (const address of ["#front", "#lab=workbench", "#lab=workbench&part=explore&chart=scatter"]) {
    test(`a swipe anywhere down ${address} scrolls, and changes nothing`, async ({ lab, page }) => {
      await page.goto(lab.address + address);
      await lab.settled();
      const [swipe, before] = [await fingerOn(lab), await lab.scene()];
      for (const y of [300, 420, 540, 660]) {
        await page.evaluate(() => scrollTo(0, 0));
        await swipe([y / 2.2, y], 70);
        await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(20);
      }
      expect(await lab.scene()).toEqual(before);
    });
  }

  test("a point moves once it is tapped or rested on, and the plot itself offers to undo that", async ({
    lab,
    page,
  }) => {
    await lab.open("polynomial");
    const [swipe, car] = [await fingerOn(lab), await lab.centreOf(lab.grip("data", "points"))];
    await page.touchscreen.tap(...car);
    await lab.shows(".picked-note", "Drag the ring");
    await swipe(await lab.centreOf(page.locator(".picked")), 50);
    await lab.shows(".source", "with your edits");
    await lab.press("Undo that");
    expect((await lab.scene()).edits.cells).toEqual({});
    await swipe(car, 50, 600);
    await lab.shows(".picked-note", "Moved");
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});
