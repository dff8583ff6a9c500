import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";

const stored = (name) => JSON.parse(readFileSync(`tests/stored/activity-1/${name}`, "utf8"));
const byTitle = stored("progress.json");
const clinic = stored("clinic.chalkline.json");

class Storage {
  getItem(key) {
    return this[key] ?? null;
  }
  setItem(key, value) {
    this[key] = value;
  }
  removeItem(key) {
    delete this[key];
  }
}

/** A page reads local storage once, so each test has a new page. */
async function newPage() {
  vi.stubGlobal("localStorage", new Storage());
  vi.resetModules();
  return {
    ...(await import("../../web/author/draft.ts")),
    ...(await import("../../web/labs/labs.ts")),
    ...(await import("../../web/activity/activity.ts")),
    ...(await import("../../web/activity/built-in.ts")),
    ...(await import("../../web/lesson/progress.ts")),
    ...(await import("../../web/lesson/progress-file.ts")),
  };
}

const store = (records) => {
  for (const [key, record] of Object.entries(records)) localStorage.setItem(key, JSON.stringify(record));
};
const talliesOf = (progress) => progress.activity.steps.map((_, i) => progress.of(i));

test.each([
  ["the browser", store],
  ["a file", (lessons, { loadProgress }) => loadProgress(JSON.stringify({ progress: 1, lessons, drafts: {} }))],
])("progress that %s holds by titles opens whole in every lesson", async (_, load) => {
  const page = await newPage();
  const { Progress, labs, lessonOf } = page;
  await load(byTitle, page);
  for (const [key, { steps }] of Object.entries(byTitle)) {
    const progress = new Progress(labs.map(lessonOf).find(({ id }) => key.includes(`.${id} `)));
    expect(progress.resumeAt).toBe(2);
    expect(talliesOf(progress)).toEqual(expect.arrayContaining(Object.values(steps)));
  }
});

test("it can be added to, and forgotten", async () => {
  const { Progress, findLab, lessonOf } = await newPage();
  store(byTitle);
  const progress = new Progress(lessonOf(findLab("knn")));
  progress.add(0, "right");
  expect(talliesOf(progress).slice(0, 2)).toMatchObject([{ right: 3 }, { right: 3 }]);
  progress.forget();
  expect(progress.score.tried).toBe(0);
});

test("a lesson keeps its progress in other words, and a lecturer's copy has its own", async () => {
  const { Progress, findLab, lessonOf, parseActivity } = await newPage();
  store(byTitle);
  const { lesson } = findLab("knn");
  const steps = lesson.steps.map((step, i) => ({ ...step, title: `Schritt ${i}` }));
  const reworded = { ...lesson, title: "Nachbarn", steps };
  expect(new Progress(lessonOf({ lesson: reworded })).of(0).right).toBe(2);
  expect(new Progress(parseActivity(reworded)).of(0).right).toBe(0);
});

test("a draft without step ids opens whole, and students keep their progress when it is reordered and reworded", async () => {
  const { Draft, Progress, parseActivity, storedForm } = await newPage();
  const tally = { seed: 4, right: 1, wrong: 2, shown: 0 };
  store({
    "chalkline.draft.1.7": { changedAt: 1, activity: clinic },
    [`chalkline.progress.1.${clinic.id ?? ""} ${clinic.title}`]: {
      at: 1,
      steps: { [`1 ${clinic.steps[0].title}`]: tally },
    },
  });
  const [{ present }] = Draft.recallAll();
  expect(storedForm(present)).toMatchObject(clinic);
  const steps = present.steps.map((step) => ({ ...step, title: "New" })).reverse();
  const exported = JSON.parse(JSON.stringify(storedForm({ ...present, steps })));
  expect(talliesOf(new Progress(parseActivity(exported))).at(-1)).toEqual(tally);
});

test("two steps cannot share an id", async () => {
  const { parseActivity } = await newPage();
  const steps = clinic.steps.map((step) => ({ ...step, id: "same" }));
  expect(() => parseActivity({ ...clinic, steps })).toThrow("Step 2, field “id”");
});
