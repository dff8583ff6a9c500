import { expect, test } from "./fixtures.ts";

test.beforeEach(({ lab }) => lab.open("odds-ratio"));

test("turns the disease table into 1.81, −1.471 and 0.593", async ({ lab }) => {
  await lab.shows(".formula", "= 0.230", "= 0.416", "e−1.471 = 0.230", "e0.593 = 1.81");
  await lab.shows(".notices", "81 % higher odds", "0.93 to 3.53");
  await lab.shows(".readout", "Risk ratio 1.57");
  await lab.flip("Swap the baseline group");
  await lab.shows(".formula", "e−0.593 = 0.55");
  await lab.flip("Swap the event");
  await lab.shows(".formula", "e0.593 = 1.81");
});

test("counts can be typed or dragged, and a bad one changes nothing", async ({ lab }) => {
  await lab.type("men, disease", 37);
  await lab.shows(".readout", "Odds ratio 0.83");
  await lab.type("men, disease", -3);
  await lab.drag(lab.grip("mosaic", "compared"), 0, -80);
  const [no, yes, others, events] = (await lab.scene()).options.counts;
  expect([no, yes, others + events]).toEqual([74, 37, 109]);
  expect(await lab.number(".readout", "Odds ratio")).toBeCloseTo(events / others / 0.5, 1);
});

test("an empty cell gives ∞, with a labelled correction", async ({ lab }) => {
  await lab.type("men, disease", 0);
  await lab.shows(".readout", "Odds ratio ∞");
  await lab.press("Add 0.5 to every cell");
  await lab.shows(".readout", "Odds ratio 62.48");
  await lab.shows(".notices", "Corrected");
});

test("adjusting for department turns 1.84 into 0.90", async ({ lab }) => {
  await lab.pick("Adjusted");
  await lab.shows(".formula", "= 1.84", "= 0.90");
});

test("each unit of a number multiplies the odds alike", async ({ lab }) => {
  await lab.pick("A number");
  await lab.drag(lab.grip("odds", "probe"), -100, 0);
  await lab.shows(".formula", "e0.266 = 1.30");
  await lab.type("Rise by", 2);
  await lab.shows(".formula", "e0.532 = 1.70");
});

test("any pair of columns fills the table", async ({ lab }) => {
  await lab.select("Data", "Palmer penguins");
  await lab.more();
  await lab.select("Group, if", "species");
  await lab.shows("[data-section=counts]", "species ≠ Gentoo (baseline)", "214", "119");
  await lab.shows(".source", "11 rows left out");
});

test("an odds ratio of 1 has a coefficient of 0, and not its rounding", async ({ lab }) => {
  for (const counts of [
    [10, 30, 20, 60],
    [7, 21, 13, 39],
    [3, 9, 33, 99],
  ]) {
    await lab.open("odds-ratio", { options: { counts } });
    await lab.shows(".formula", "eθ1=e0=1.00");
  }
});
