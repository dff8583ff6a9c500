// Random edits, tabs, files and merges. A value may go only when it is replaced by someone who could see it.
import "fake-indexeddb/auto";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { handInText, parseHandIn } from "../../web/assignment/hand-in.ts";
import { withCells, withRow } from "../../web/data/edits.ts";
import { ownSource } from "../../web/data/own.ts";
import { KeptMarking } from "../../web/marking/keeping.ts";
import { Marking } from "../../web/marking/marking.ts";
import { parseMarkingFile } from "../../web/marking/marking-file.ts";
import { Fields, randomName } from "../../web/storage/fields.ts";
import { keptTables } from "../../web/storage/kept-tables.ts";
import { Store } from "../../web/storage/store.ts";
import { Work } from "../../web/student/work.ts";
import { Workspace } from "../../web/workspace/workspace.ts";
import { example, fileOf, handInOf, issued, studentNumber } from "./class.ts";
import { remote, tableOf } from "./support.ts";

const runs = { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.HISTORIES ?? 40) };
vi.setConfig({ testTimeout: 500 * runs.numRuns });

const throughText = (value) => JSON.parse(JSON.stringify(value));
const pause = () => new Promise((resolve) => setImmediate(resolve));

const history = fc.array(
  fc.record({
    act: fc.constantFrom("write", "write", "write", "erase", "touch", "save", "load", "reopen", "wait"),
    tab: fc.nat(3),
    slot: fc.nat(2),
    file: fc.nat(9),
  }),
  { minLength: 8, maxLength: 50, size: "max" },
);

/**
 * Tabs 0 and 1 are on one computer, and tabs 2 and 3 on another. Each write has a value of its own. In the end every
 * file and both computers come together, and each slot must hold exactly the values that nobody has written over.
 */
async function play(acts, kind) {
  const computers = [randomName(), randomName()].map((name) => name.repeat(7).slice(0, 64));
  const open = async (tab) => {
    const page = kind.open(computers[tab >> 1]);
    await page.store.ready;
    return page;
  };
  const tabs = await Promise.all([0, 1, 2, 3].map(open));
  const [owed, files] = [[0, 1, 2].map(() => new Set()), []];
  for (const [i, { act, tab, slot, file }] of acts.entries()) {
    const page = tabs[tab];
    if (act === "write" || act === "erase") {
      for (const seen of kind.read(page, slot)) owed[slot].delete(seen);
      kind.write(page, slot, act === "write" ? i + 1 : undefined);
      if (act === "write") owed[slot].add(i + 1);
    } else if (act === "touch") kind.touch(page, slot, i);
    else if (act === "save") files.push(kind.save(page));
    else if (act === "load" && files.length > 0) kind.load(page, files[file % files.length]);
    else if (act === "reopen") tabs[tab] = await page.store.close().then(() => open(tab));
    else await pause();
  }
  await Promise.all(tabs.map(({ store }) => store.close()));
  const last = await Promise.all([0, 2].map(open));
  files.push(...last.map(kind.save));
  for (const [i, page] of last.entries()) {
    for (const file of i ? files.toReversed() : files) kind.load(page, file);
    expect([0, 1, 2].map((slot) => new Set(kind.read(page, slot)))).toEqual(owed);
    await page.store.remove();
  }
}

const losesNothing = (kind) =>
  fc.assert(
    fc.asyncProperty(history, (acts) => play(acts, kind)),
    runs,
  );

test("a store loses nothing", () =>
  losesNothing({
    open: (key) => ({ store: new Store("test", new Fields(), key) }),
    read: ({ store }, slot) => store.fields.values(`field ${slot}`),
    write: ({ store }, slot, value) => store.fields.set(`field ${slot}`, value),
    touch: ({ store }, slot, i) => store.fields.set(`beside ${slot}`, i),
    save: ({ store }) => throughText(store.fields.changes()),
    load: ({ store }, file) => store.fields.merge(file),
  }));

const homework = await example("Regression homework");
const assignment = await issued(
  { ...homework, steps: homework.steps.filter(({ id }) => ["predict", "mse", "why"].includes(id)) },
  2,
);
const { questions } = assignment.copy;

test("a student loses no answer", () =>
  losesNothing({
    open: (key) => new Work(assignment.copy, studentNumber(1), key),
    read: ({ answers }, slot) =>
      [answers.responseTo(questions[slot]), ...answers.rivalsTo(questions[slot]).map(({ given }) => given)].flatMap(
        (each) => (each?.typed ? Number(each.typed) : []),
      ),
    write: ({ answers }, slot, value) => answers.settle(questions[slot], { typed: String(value ?? "") }),
    touch: ({ answers }, slot, i) =>
      i % 3 === 0
        ? answers.rivalsTo(questions[slot])[0]?.swapIn()
        : answers.change(questions[slot], { scene: { options: { squares: i % 2 === 0 } } }),
    save: (work) => handInText(work.handIn),
    load: (work, file) => work.add(parseHandIn(JSON.parse(file))),
  }));

const handIns = await Promise.all([1, 2, 3].map(async (i) => fileOf(await handInOf(assignment, studentNumber(i)))));

function markingPage(key) {
  const marking = new Marking(assignment.master);
  marking.add(handIns);
  return { marking, store: new Store("marking", marking.fields, key) };
}

test("markers lose no note", () =>
  losesNothing({
    open: markingPage,
    read: ({ marking }, slot) =>
      marking.markOf(marking.intake.submissions[slot], 2).note.split("\n\n").filter(Boolean).map(Number),
    write: ({ marking }, slot, value) =>
      marking.give(marking.intake.submissions[slot], 2, { text: String(value ?? "") }),
    touch: ({ marking }, slot, i) => marking.give(marking.intake.submissions[slot], 2, { points: i % 3 }),
    save: ({ marking }) => throughText(marking.stored),
    load: ({ marking }, file) => marking.absorb(Marking.from(parseMarkingFile(file))),
  }));

test("pressing a button of the lab on another computer takes no answer away", () => {
  const [home, library] = [0, 1].map(() => new Work(assignment.copy, studentNumber(1)));
  home.answers.change(questions[1], { typed: "25" });
  library.answers.change(questions[1], { scene: { options: { squares: true } } });
  const { changes: _, ...ofFormat1 } = { ...home.handIn, handIn: 1 };
  library.add(ofFormat1);
  home.add(library.handIn);
  for (const { answers } of [home, library])
    expect(answers.responseTo(questions[1])).toMatchObject({ typed: "25", scene: { options: { squares: true } } });
});

test("a second marking tab has the first one's marks", async () => {
  const [first, second] = await Promise.all([0, 1].map(() => KeptMarking.open(new Marking(assignment.master))));
  first.marking.add(handIns);
  await first.marking.mark({ engines: () => remote(), signal: new AbortController().signal, report() {} });
  first.marking.give(first.marking.intake.submissions[0], 2, { points: 1.5 });
  const pointsIn = ({ marking }) => marking.intake.submissions.map((each) => marking.markOf(each, 2).points)[0];
  await expect.poll(() => pointsIn(second)).toBe(1.5);
  expect(second.needsFile).toBe(true);
  await second.close(false);
  await first.close(true);
});

test("tabs with one kept table lose no cell and no added row", () =>
  fc.assert(
    fc.asyncProperty(history, async (acts) => {
      const table = tableOf({ x: Array.from({ length: 50 }, () => 0) });
      const first = new Workspace();
      await first.keep(first.add(ownSource("Zeros", table)).source, true);
      const open = async () => {
        const workspace = new Workspace();
        await workspace.reopen((await keptTables())[0]);
        return workspace;
      };
      const [tabs, owed] = [[first, await open()], []];
      for (const [i, { act, tab }] of acts.entries()) {
        const workspace = tabs[tab % 2];
        if (act === "wait") await pause();
        const [{ source, edits }] = workspace.entries;
        const changed = { write: withCells(edits, i, { x: i + 1 }), erase: withRow(edits, table, { x: i + 1 }) }[act];
        workspace.note({ id: "least-squares", options: {} }, { data: source, edits: changed ?? edits, options: {} });
        workspace.save();
        if (changed) owed.push(i + 1);
      }
      const valuesIn = ({ entries: [{ edits }] }) =>
        Object.values(edits.cells)
          .map(({ x }) => x)
          .sort((a, b) => a - b);
      await expect.poll(() => tabs.map(valuesIn), { interval: 2 }).toEqual([owed, owed]);
      tabs.push(await open());
      expect(valuesIn(tabs[2])).toEqual(owed);
      for (const workspace of tabs) await workspace.forget(workspace.entries[0].source);
    }),
    runs,
  ));
