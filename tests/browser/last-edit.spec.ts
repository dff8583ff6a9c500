// A student imports, edits, switches, undoes, goes back and reloads at random. The last edit must always be there.
import * as fc from "fast-check";
import { expect, test } from "./fixtures.ts";

const labs = ["Least squares", "Polynomial regression", "Multiple regression"];
const files = { "a.csv": 40, "b.csv": 60 };
const builtIn = { "Iris flowers": 150, "Palmer penguins": 344 };

const csvOf = (rows) => `x,y\n${Array.from({ length: rows }, (_, i) => `${i},${(i * 7) % 23}`).join("\n")}`;

/** How many rows each table should have. Built-in data is edited in each lab by itself. */
class Expected {
  rows = new Map();
  /** The tables that Undo would give a row back to, for as long as it is sure to. */
  undoable = [];
  entry = 0;
  entries = 1;
  imported = new Set();
}

async function onShow({ page }) {
  const title = await page
    .getByRole("combobox", { name: "Data", exact: true })
    .evaluate((menu) => menu.selectedOptions[0].text);
  const lab = await page.locator("nav [aria-current]").textContent();
  return { key: title in files ? title : `${lab} ${title}`, size: { ...files, ...builtIn }[title] ?? 392, lab };
}

const command = (name, run, check = () => true) => ({
  check,
  toString: () => name,
  async run(expected, lab) {
    await run(expected, lab);
    await lab.settled();
    const { key, size } = await onShow(lab);
    await expect(lab.page.locator(".source")).toHaveText(new RegExp(`^${expected.rows.get(key) ?? size} `));
  },
});

const leaving = (name, run, check) =>
  command(
    name,
    async (expected, lab) => {
      expected.undoable = [];
      await run(expected, lab);
    },
    check,
  );

const edit = command("edit", async (expected, lab) => {
  const { key, size } = await onShow(lab);
  await lab.page.getByRole("button", { name: "Add a point" }).first().click();
  expected.rows.set(key, (expected.rows.get(key) ?? size) + 1);
  expected.undoable.push(key);
});

const undo = command(
  "undo",
  async (expected, lab) => {
    const key = expected.undoable.pop();
    expected.rows.set(key, expected.rows.get(key) - 1);
    await lab.press("Undo");
  },
  ({ undoable }) => undoable.length > 0,
);

const travel = (by) =>
  leaving(
    by < 0 ? "back" : "forward",
    async (expected, { page }) => {
      expected.entry += by;
      await (by < 0 ? page.goBack() : page.goForward());
    },
    ({ entry, entries }) => entry + by >= 0 && entry + by < entries,
  );

const goTo = (name) =>
  leaving(`go to ${name}`, async (expected, lab) => {
    if ((await onShow(lab)).lab === name) return;
    await lab.goTo(name);
    expected.entries = ++expected.entry + 1;
  });

const bringIn = (name) =>
  leaving(`import ${name}`, async (expected, lab) => {
    expected.imported.add(name);
    await lab.load(name, csvOf(files[name]));
  });

const choose = (title) =>
  leaving(
    `choose ${title}`,
    (_, lab) => lab.select("Data", title),
    ({ imported }) => title in builtIn || imported.has(title),
  );

const commands = fc.oneof(
  { weight: 4, arbitrary: fc.constant(edit) },
  { weight: 2, arbitrary: fc.constantFrom(...labs.map(goTo)) },
  { weight: 2, arbitrary: fc.constantFrom(...[-1, -1, 1].map(travel)) },
  { weight: 2, arbitrary: fc.constantFrom(...[...Object.keys(files), ...Object.keys(builtIn)].map(choose)) },
  fc.constantFrom(...Object.keys(files).map(bringIn)),
  fc.constant(undo),
  fc.constant(leaving("reload", (_, { page }) => page.reload())),
);

const runs = await fc.sample(fc.array(commands, { minLength: 35, maxLength: 35 }), {
  seed: Number(process.env.SEED ?? 1),
  numRuns: Number(process.env.RUNS ?? 6),
  unbiased: true,
});

for (const [i, run] of runs.entries()) {
  test(`the last edit is there, run ${i + 1}`, async ({ lab, page }, info) => {
    info.annotations.push({ type: "commands", description: run.join(", ") });
    page.on("dialog", (dialog) => dialog.accept());
    await lab.open("least-squares");
    await fc.asyncModelRun(() => ({ model: new Expected(), real: lab }), [bringIn("a.csv"), ...run]);
  });
}
