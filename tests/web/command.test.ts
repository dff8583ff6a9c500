// The command, from a package that is installed outside the checkout, with no tools but Node.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, globSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from "vitest";
import { startOf, variantFor } from "../../web/assignment/copy.ts";
import { changesFrom } from "../../web/assignment/hand-in.ts";
import { parseMaster } from "../../web/assignment/master.ts";
import { readingsOf } from "../../web/exercise/evaluate.ts";
import { findLab } from "../../web/labs/labs.ts";
import { parseScene } from "../../web/scene/scene.ts";
import { fileOf, handInOf, issued, studentNumber } from "./class.ts";
import { remote } from "./support.ts";

vi.setConfig({ testTimeout: 60_000 });

const cwd = mkdtempSync(join(tmpdir(), "chalkline-"));
const trees = readFileSync("tests/web/examples/trees.md", "utf8");
const bin = join(cwd, "node_modules/.bin/chalkline");
const env = { PATH: dirname(process.execPath) };
const chalkline = (...args) => spawnSync(bin, args, { cwd, env, encoding: "utf8" });
const textAt = (pattern) => readFileSync(join(cwd, globSync(pattern, { cwd })[0]), "utf8");
const write = (path, text) => {
  mkdirSync(dirname(join(cwd, path)), { recursive: true });
  writeFileSync(join(cwd, path), text);
};

beforeAll(() => {
  // Without its scripts, which would build it again.
  write("package/package.json", JSON.stringify({ ...JSON.parse(readFileSync("package.json", "utf8")), scripts: {} }));
  cpSync("dist", join(cwd, "package/dist"), { recursive: true });
  write("package.json", "{}");
  execFileSync("npm", ["install", "--offline", "--no-audit", "--install-links", "./package"], { cwd });
  rmSync(join(cwd, "package"), { recursive: true });
  write("week/trees.md", trees);
}, 60_000);
afterAll(() => rmSync(cwd, { recursive: true }));

test("check names each fault by its file and line, also those that only running a step shows", () => {
  write("faulty/a.md", trees.replace("a / (a + b)", "a / (a + c)").replace("now.k >= 5", "now.k >= 1"));
  write("faulty/README.md", "# Not an activity");
  const { status, stdout } = chalkline("check", "faulty", "week/trees.md");
  const lineOf = (text) => trees.split("\n").findIndex((line) => line.includes(text)) + 1;
  expect(stdout.split("\n").filter((line) => !line.includes(": note: "))).toEqual([
    expect.stringContaining(`faulty/a.md:${lineOf("answer: a")}: check.answer: There is no number called “c”`),
    expect.stringContaining(`faulty/a.md:${lineOf("reach:")}: check.reach: The goal is reached before`),
    "2 faults in 2 activities.",
    "",
  ]);
  expect([status, chalkline("check", "week").status]).toEqual([1, 0]);
});

test("an assignment that shows its answer is not built", () => {
  write(
    "leak.md",
    "---\ntitle: Leak\nmode: marked\n---\n## RSS\n\nWhat is it?\n\n```yaml step\nscene: { lab: least-squares }\nshows: [panel:everything]\ncheck: { kind: number, answer: rss }\n```\n",
  );
  const { status, stdout } = chalkline("build", "leak.md", "--out", "leak");
  expect([status, stdout]).toEqual([1, expect.stringContaining("leak.md:11: shows: Students could get the answer")]);
  expect(globSync("leak*/*", { cwd })).toEqual([]);
});

test("build keeps the answers out of the students' folder, and gives the same bytes again", () => {
  expect([
    chalkline("build", "week/trees.md", "--out", "one/").status,
    chalkline("build", "week/trees.md", "--out", "two").status,
  ]).toEqual([0, 0]);
  expect(readdirSync(join(cwd, "one"))).toEqual(["index.html"]);
  for (const file of ["/index.html", "-private/*master*", "-private/*key*"])
    expect(textAt(`one${file}`) === textAt(`two${file}`)).toBe(true);
  expect(textAt("one-private/*key*")).toContain("overfitting");
  expect(textAt("one/index.html")).not.toContain('data-part="answers"');
});

test("mark gives each student the marks for their own numbers and their own lab", async () => {
  chalkline("build", "week/trees.md", "--out", "site");
  const [path] = globSync("site-private/*master*", { cwd });
  const assignment = await issued(parseMaster(JSON.parse(textAt(path))).activity);
  const { copy } = assignment;
  const errorOf = async ({ data }, k) => {
    return await readingsOf(remote(), "knn", async () => parseScene({ lab: "knn", data, options: { k } }, findLab)).get(
      "validated_error",
    )();
  };
  for (const [i, k, reported] of [
    [1, 5, 5],
    [2, 21, 21],
    [3, 1, 21],
  ]) {
    const student = studentNumber(i);
    const [chosen, start] = await Promise.all(
      [1, 2].map((index) =>
        startOf(remote(), copy, copy.questions[index], variantFor(student, copy, copy.questions[index])),
      ),
    );
    expect(start).toEqual(chosen);
    const scene = changesFrom(start, { ...start, options: { k } });
    const given = {
      "Choose k": { scene },
      "Report its error": { scene, typed: String(await errorOf(start, reported)) },
      "Which hold?": { ticked: [0] },
      "Name it": { typed: "Over-fitting" },
    };
    const handIn = await handInOf(assignment, student, (id) => (id === "Odds" ? "right" : "blank"));
    handIn.responses.push(
      ...Object.entries(given).map(([question, response]) => ({ question, at: 1, of: ["", ""], ...response })),
    );
    const file = fileOf(handIn, `in/${student.name}_${i}_assignsubmission_file/`);
    write(file.path, file.text);
  }
  write("in/Somebody_9_assignsubmission_file/essay.txt", "My essay");
  const { status, stdout } = chalkline("mark", path, "in", "--out", "marks");
  expect([status, stdout]).toEqual([0, expect.stringMatching(/essay.txt: set aside.*\n3 hand-ins marked/)]);
  expect(
    textAt("marks/*-marks.csv")
      .trim()
      .split("\n")
      .slice(1)
      .map((row) => row.split(",").slice(2, -1).join()),
  ).toEqual(["1,1,2,0.5,1,5.5", "1,1,2,0.5,1,5.5", "1,0,0,0.5,1,2.5"]);
  const pages = Object.values(unzipSync(readFileSync(join(cwd, "marks/trees-feedback.zip")))).map((bytes) =>
    strFromU8(bytes),
  );
  expect(pages).toEqual([1, 2, 3].map((i) => expect.stringMatching(new RegExp(`Student 00${i}.*<math`, "s"))));

  chalkline("mark", path, "in", "--out", "again");
  for (const name of readdirSync(join(cwd, "marks")))
    expect(readFileSync(join(cwd, "again", name)).equals(readFileSync(join(cwd, "marks", name))), name).toBe(true);
});

async function served(...args) {
  const server = spawn(bin, [...args, "--port", "0"], { cwd, env });
  onTestFinished(() => server.kill());
  for (;;) {
    const address = /http:\/\/127\.0\.0\.1:\d+\//.exec(String(await once(server.stdout, "data")));
    if (address) return address[0];
  }
}

test("it serves the built files, and nothing else", async () => {
  const address = await served();
  expect(await (await fetch(address)).text()).toContain("<title>Chalkline</title>");
  expect((await fetch(`${address}package.json`)).status).toBe(404);
});

test("it serves an activity, and follows each save of its text and of its table", async () => {
  const text = "# Live\n\n## First\n\n```yaml step\nscene: { lab: data, data: ./t.csv }\n```\n";
  write("live/a.md", text);
  write("live/t.csv", "x,y\n1,2\n2,5\n3,7\n4,8\n");
  const address = await served("live/a.md");
  const has = (words) =>
    expect.poll(async () => (await (await fetch(address)).text()).includes(words), { timeout: 20_000 }).toBe(true);
  await has('"First"');
  write("live/t.csv", "x,y\n1,2\n2,5\n3,7\n4,12345\n");
  await has("7,12345");
  write("live/a.md", text.replace("lab:", "lob:"));
  await has("live/a.md:6: scene.");
});

test.each([
  [["--port", "http"], "--port needs a number"],
  [["chek", "week"], "There is no command “chek”"],
  [["build", "week/trees.md"], "--out DIR"],
  [["check", "gone.md"], "gone.md: There is no such file"],
  [["mark", "week/trees.md", "week", "--out", "x"], "is not a master"],
])("%j is refused by name", (args, cause) => {
  const { status, stderr } = chalkline(...args);
  expect([status, stderr]).toEqual([1, expect.stringContaining(cause)]);
});
