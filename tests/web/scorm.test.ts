import { Scorm12API } from "scorm-again/scorm12";
import { expect, test } from "vitest";
import { parseActivity } from "../../web/activity/activity.ts";
import { Progress } from "../../web/lesson/progress.ts";
import { CourseSite, findApi } from "../../web/lesson/scorm.ts";

const step = (i) => ({
  id: `${i}`.padEnd(900, "x"),
  title: "Asked",
  scene: { lab: "knn" },
  text: "",
  check: { kind: "number", answer: "k", points: i === 0 ? 51 : 1 },
});
const activity = parseActivity({ activity: 1, title: "Long", steps: Array.from({ length: 50 }, (_, i) => step(i)) });

function launch(stored = {}, own = activity) {
  const api = new Scorm12API({ autocommit: false, logLevel: 5 });
  api.loadFromJSON({ cmi: stored });
  const site = new CourseSite(own, api);
  const left = () => {
    site.leave();
    return JSON.parse(api.renderCMIToJSONString()).cmi;
  };
  return { api, site, progress: new Progress(own, site), left };
}

test("leaving halfway keeps it open, and the next launch goes on, even if the steps have moved", () => {
  const first = launch();
  first.progress.add(0, "right");
  first.progress.add(1, "wrong");
  first.progress.noteSeen(1);
  first.progress.reach(2);
  const { core, suspend_data } = first.left();
  expect([core.lesson_status, core.exit, core.score.raw, core.lesson_location]).toEqual([
    "incomplete",
    "suspend",
    "51",
    "2",
  ]);
  const { progress } = launch(
    { suspend_data, core: { lesson_location: "2", lesson_status: "incomplete" } },
    parseActivity({ ...activity, steps: activity.steps.toReversed() }),
  );
  expect([
    progress.resumeAt,
    progress.of(49).right,
    progress.of(48).wrong,
    progress.hasSeen(48),
    progress.hasSeen(47),
  ]).toEqual([2, 1, 1, true, false]);
});

test("the longest activity, with its counts as high as they go, fits in 4,096 characters", () => {
  const { site, left } = launch();
  const tally = { seed: 1e9 - 1, right: 1e9 - 1, wrong: 1e9 - 1, shown: 1e9 - 1, again: 1e9 - 1, seen: 1e9 - 1 };
  site.record = { at: 51, steps: Object.fromEntries(activity.steps.map(({ id }) => [id, tally])) };
  const { suspend_data, core } = left();
  expect([suspend_data.length > 3000, suspend_data.length <= 4096, core.score.raw]).toEqual([true, true, "100"]);
});

test("it is completed only when the student says so, and then nothing changes the score", () => {
  const { site, progress, left } = launch();
  progress.add(1, "right");
  site.complete();
  progress.add(0, "right");
  expect([site.state, left().core]).toMatchObject(["completed", { lesson_status: "completed", score: { raw: "1" } }]);
  const review = launch({
    core: { lesson_mode: "review", credit: "no-credit", lesson_status: "completed", score: { raw: "1" } },
  });
  review.progress.add(0, "right");
  expect([review.site.state, review.left().core.score.raw]).toEqual(["review", "1"]);
});

test("opening it records no score, each answer is reported, and each student has numbers of their own", () => {
  expect(launch().left().core.score.raw).toBe("");
  const { site, progress, left } = launch();
  site.answered(1, "4.5", false);
  progress.add(1, "wrong");
  expect(left()).toMatchObject({
    core: { score: { raw: "0" } },
    interactions: { 0: { id: "step2_Asked", student_response: "4.5", result: "wrong" } },
  });
  // The Back button shows the page again, but the site has been left.
  expect(site.state).toBe("absent");
  const seedOf = (student_id) => launch({ core: { student_id } }).progress.of(0).seed;
  expect(new Set(["ada", "bo", "ada"].map(seedOf)).size).toBe(2);
});

test("without a site it still works, and says so", () => {
  const top = {};
  const foreign = Object.defineProperty({ parent: top }, "API", {
    get: () => {
      throw new Error("Another site's.");
    },
  });
  Object.assign(top, { parent: top, opener: null });
  const own = { parent: foreign, top };
  expect(new CourseSite(activity, findApi(own)).state).toBe("absent");
  top.opener = { API: "the opener's" };
  top.opener.parent = top.opener;
  expect(findApi(own)).toBe("the opener's");
});
