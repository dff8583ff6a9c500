// What earlier releases stored in the browser's database, and in files of format 2. Never edit those examples.
import "fake-indexeddb/auto";
import { scryptSync } from "node:crypto";
import { readFileSync } from "node:fs";
import { keys, setMany } from "idb-keyval";
import { expect, test } from "vitest";
import { parseHandIn } from "../../web/assignment/hand-in.ts";
import { parseMaster } from "../../web/assignment/master.ts";
import { disagreementsIn } from "../../web/marking/disagreements.ts";
import { detailedCsv } from "../../web/marking/gradebook.ts";
import { KeptMarking } from "../../web/marking/keeping.ts";
import { Marking } from "../../web/marking/marking.ts";
import { parseMarkingFile } from "../../web/marking/marking-file.ts";
import { database } from "../../web/storage/database.ts";
import { keptTables } from "../../web/storage/kept-tables.ts";
import { keyFrom } from "../../web/storage/keys.ts";
import { Work } from "../../web/student/work.ts";
import { Workspace } from "../../web/workspace/workspace.ts";
import { issued } from "./class.ts";
import { remote } from "./support.ts";

const text = (name) => readFileSync(`tests/stored/${name}`, "utf8");
const json = (name) => JSON.parse(text(name));
const means = { engines: () => remote(), signal: new AbortController().signal, report() {} };
const master = parseMaster(json("assignment-1/master.json"));

// Bytes are in base 64.
await setMany(
  Object.entries(json("database-1.json")).map(([key, value]) => [
    key,
    typeof value === "string" ? new Uint8Array(Buffer.from(value, "base64")) : value,
  ]),
  database,
);

const weaklySealed = async () => (await keys(database)).filter((key) => key.startsWith("text.1")).length;

test("a student's work and a marking of format 1 open whole, twice, and their quick keys go", async () => {
  const { copy } = await issued(master.activity, 1);
  expect(await weaklySealed()).toBe(3);
  for (const _ of [1, 2]) {
    const work = await Work.signIn(copy, { name: "First Student", id: "a1" });
    expect(work.answers.responses).toMatchObject([{ question: "predict", typed: "21.5" }]);
    const kept = await KeptMarking.open(new Marking(master));
    await kept.marking.mark(means);
    expect(detailedCsv(kept.marking)).toBe(text("assignment-1/marks.csv"));
    await Promise.all([work.close(false), kept.close(false)]);
  }
  expect(await weaklySealed()).toBe(0);
}, 30_000);

test("a kept table of format 1 opens with its edits", async () => {
  const workspace = new Workspace();
  const source = await workspace.reopen((await keptTables())[0]);
  expect([source.title, source.columns[1].numbers, workspace.find(source).edits.removed]).toEqual([
    "doses.csv",
    [62, 65, 66, 69, 75],
    [0],
  ]);
});

test("keys are those of scrypt with N = 32,768 and r = 8", async () =>
  expect(await keyFrom("secret", "work")).toBe(
    scryptSync("secret", "chalkline work", 32, { N: 2 ** 15, r: 8, p: 1, maxmem: 2 ** 26 }).toString("hex"),
  ));

test("files of format 2 are marked as they were when they were saved", async () => {
  const marking = Marking.from(parseMarkingFile(json("assignment-2/marking.json")));
  await marking.mark(means);
  expect([detailedCsv(marking), disagreementsIn(marking).length]).toEqual([text("assignment-2/marks.csv"), 1]);
  const handIn = parseHandIn(json("assignment-2/hand-in.json"));
  const work = new Work((await issued(marking.issued.activity, 3)).copy, handIn.student);
  work.add(handIn);
  expect(work.answers.responses.map(({ typed, choice }) => typed ?? choice)).toEqual(
    handIn.responses.map(({ typed, choice }) => typed ?? choice),
  );
});
