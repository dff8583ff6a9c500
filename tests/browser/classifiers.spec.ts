import { expect, test } from "./fixtures.ts";

test.describe("hyperplane", () => {
  test.beforeEach(({ lab }) => lab.open("hyperplane"));

  test("θ sets the probe's score and distance", async ({ lab }) => {
    for (const [name, value] of Object.entries({ "θ₀": -1, "θ₁": 3, "θ₂": -4 }))
      await lab.type(`${name}, typed`, value);
    await lab.shows(".formula", "At (2, 1.4)", "score = −0.600 < 0", "/ 5.00 = −0.120");
    await lab.pick("1: a point");
    await lab.shows(".formula", "score = 5.00 ≥ 0", "/ 3.00 = 1.67");
    await lab.pick("3: a plane");
    await lab.shows(".formula", "score = −0.400");
  });

  test("the classes can be separated by hand", async ({ lab }) => {
    await lab.shows(".notices", "Some other boundary makes none");
    await lab.drag(lab.grip("data", "arrow"), -20, 130);
    await lab.shows(".notices", "Separated");
    const before = (await lab.scene()).options.theta;
    await lab.drag(lab.grip("data", "boundary"), 80, 0);
    const after = (await lab.scene()).options.theta;
    expect([after[0] < before[0], ...after.slice(1)]).toEqual([true, ...before.slice(1)]);
    await lab.shows(".notices", "mistakes, ringed");
  });
});

test.describe("boundaries", () => {
  test.beforeEach(({ lab }) => lab.open("boundaries"));

  test("the preset is the unit circle, straight on the squares' axes", async ({ lab }) => {
    await lab.press("Show the unit circle");
    await lab.drag(lab.grip("data", "probe"), 120, -40);
    const [x, y] = (await lab.scene()).options.probe;
    expect(await lab.number(".formula", "): z =")).toBeCloseTo(x * x + y * y - 1, 2);
    await expect(lab.plot("straightened").locator("canvas")).toHaveAttribute("aria-label", /axes x₁² and x₂²/);
  });

  test("a product, switched on or typed, solves XOR", async ({ lab }) => {
    await lab.select("Data", "XOR (generated)");
    const accuracy = async () => Number.parseFloat(await lab.text("[data-plot=data] .plot-title"));
    expect(await accuracy()).toBeLessThan(70);
    await lab.flip("Product");
    const withProduct = await accuracy();
    expect(withProduct).toBeGreaterThan(90);
    await lab.flip("Product");
    await lab.more();
    await lab.type("Your own terms, such as sin(3 * x1)", "log(x1)");
    await lab.shows(".notices", "A logarithm needs numbers above 0");
    await lab.type("Your own terms, such as sin(3 * x1)", "x1:x2");
    expect(await accuracy()).toBe(withProduct);
  });

  test("descent moves the boundary, and a ridge tames separation", async ({ lab }) => {
    await lab.open("boundaries", { data: { name: "spirals" }, options: { degree: 7 } });
    await lab.press("Add a ridge penalty");
    await lab.shows(".notices", "ridge penalty (λ = 0.003");
    await lab.pick("By descent");
    await lab.press("Go to the start");
    await lab.shows(".formula", "g(z) = 0.500");
    await lab.press("Step forward");
    expect(await lab.text()).not.toContain("g(z)=0.500");
  });
});

test.describe("multiclass", () => {
  test("the probe shows scores, votes and probabilities", async ({ lab }) => {
    await lab.open("multiclass", { data: { name: "auto" }, options: { probe: [2111.3, 67.3] } });
    await lab.flip("Compare softmax");
    await lab.shows(
      ".formula",
      "(0.248, 0.333, 0.409) → origin = Japanese",
      "(0, 1, 2) → origin = Japanese",
      "(0.250, 0.345, 0.405)",
    );
    await lab.drag(lab.grip("one-vs-one", "probe"), 120, -60);
    await lab.shows(".formula", "(2, 1, 0) → origin = American");
    await expect(lab.page.locator(".sections canvas")).toHaveCount(6);
  });

  test("iris names its separable class and is still drawn well", async ({ lab }) => {
    await lab.open("multiclass");
    await lab.select("Data", "Iris flowers");
    await lab.shows(".notices", "setosa against the rest");
    await lab.shows(".readout", "one-vs-one 96.0 %");
  });
});

test.describe("knn", () => {
  test("the probe's neighbours vote, and the k-d tree measures fewer", async ({ lab }) => {
    await lab.open("knn", { options: { probe: [43.07, 17.31], standardize: false } });
    await lab.shows(".formula", "Pr(species = Adelie) = 9 / 15 = 0.60");
    await lab.shows("[data-section=search]", "Full scan 342");
    expect(await lab.number("[data-section=search] .bars", "k-d tree")).toBeLessThan(171);
    await lab.drag(lab.grip("data", "probe"), 70, 110);
    await lab.shows(".formula", "Pr(species = Gentoo) = 15 / 15");
  });

  test("units change the neighbours unless they are standardised", async ({ lab }) => {
    await lab.open("knn");
    const vote = () => lab.text("[data-section=vote]");
    const before = await vote();
    await lab.type("Multiply bill_length_mm by, typed", 100);
    expect(await vote()).toBe(before);
    await lab.flip("Standardise the features");
    expect(await vote()).not.toBe(before);
  });

  test("regression, and a k larger than the data", async ({ lab }) => {
    await lab.open("knn", { data: { name: "auto" }, options: { target: "mpg", k: 9, probe: [2111.3, 67.3] } });
    await lab.shows(".formula", "9 neighbours = 35.38");
    await lab.open("knn", { data: { name: "moons", size: 10 } });
    await lab.shows(".notices", "only 10");
  });
});

test.describe("tree", () => {
  test.beforeEach(({ lab }) => lab.open("tree"));

  test("it grows one split at a time, and each leaf says why it stopped", async ({ lab }) => {
    await lab.press("Go to the start");
    await lab.shows("[data-section=rules]", "always Adelie (44 %) 342 its turn to split has not come");
    await lab.press("Step forward");
    await lab.shows(".formula", "0.636", "= 0.311");
    await lab.shows("[data-section=rules]", "bill_length_mm < 42.35 Adelie (97 %) 143");
    await lab.select("Impurity", "Entropy");
    await lab.shows(".formula", "Gain in entropy = 1.51");
  });

  test("a split is chosen in the diagram and dragged along its curve", async ({ lab, page }) => {
    await lab.grip("diagram", "nodes").press("End");
    await lab.shows(".formula", "Gini = 0.391", "= 0.0821");
    await lab.drag(lab.grip("impurity", "split"), 60, 0);
    await lab.shows(".notices", "Your split gains");
    expect((await lab.scene()).options.chosen[0].path).toMatch(/^R/);
    await lab.press("Back to the best splits");
    await page.locator("[data-section=rules] tbody tr").first().hover();
    await expect(page.locator("[data-section=rules] [data-highlighted]")).toHaveCount(1);
  });

  test("pruning, regression and categories", async ({ lab }) => {
    await lab.drag(lab.grip("errors", "setting"), -620, 0);
    await lab.shows("[data-plot=diagram] .plot-title", "3 leaves");
    await lab.open("tree", { options: { x: "species", y: "sex", target: "body_mass_g", depth: 2 } });
    await lab.shows(
      "[data-section=rules]",
      "species is Adelie or Chinstrap and sex is male 4,010",
      "species is Gentoo and sex is female 4,680",
    );
  });
});

test.describe("compare", () => {
  const errors = async (lab, row) => {
    await lab.settled();
    return lab.page.locator(`.below tbody tr:nth-child(${row}) td`).allTextContents();
  };
  const changed = async (lab) => {
    const before = await errors(lab, 3);
    return (await errors(lab, 2)).map((error, i) => error !== before[i]);
  };

  test("only the neighbours care about units, and only the tree about rotation", async ({ lab }) => {
    await lab.open("compare");
    await lab.flip("Rescale x₁ by 100");
    expect(await changed(lab)).toEqual([false, true, false]);
    await lab.flip("Rescale x₁ by 100");
    await lab.type("Rotate by (degrees), typed", 45);
    expect(await changed(lab)).toEqual([false, false, true]);
  });

  test("an angle that is written with a power of ten still takes its degree sign", async ({ lab }) => {
    await lab.open("compare");
    await lab.type("Rotate by (degrees), typed", 0.0002);
    await lab.shows(".formula", "cos 2×10−4∘");
  });

  test("an edit reaches all three, and a slice is named", async ({ lab, page }) => {
    await lab.open("compare");
    await lab.pick("Regress");
    const before = await errors(lab, 1);
    await page.mouse.dblclick(...(await lab.placeIn("learner2", 0.35, 0.1)));
    for (const [i, error] of (await errors(lab, 1)).entries()) expect(error).not.toBe(before[i]);
    await lab.flip("Add a noise feature");
    await lab.shows("[data-plot=learner1] .plot-title", "Neighbours at noise = 0");
  });
});

test("with one row of each class, the neighbours' error curve ends where the rows do", async ({ lab, page }) => {
  await lab.open("knn", { data: { name: "moons", size: 2 }, options: { k: 1 } });
  await expect(page.locator(".pending")).toHaveCount(0);
  expect(await lab.text(".notices")).not.toContain("Lowerk");
});
