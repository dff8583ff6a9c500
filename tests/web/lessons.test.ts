import { describe, expect, test } from "vitest";
import { lessonOf } from "../../web/activity/built-in.ts";
import { textsOf, validate } from "../../web/activity/validation.ts";
import { drawVariant } from "../../web/activity/variants.ts";
import { contextFor } from "../../web/lab/context.ts";
import { controlsFor, emphasised } from "../../web/lab/emphasis.ts";
import { inputsOf } from "../../web/lab/inputs.ts";
import { partsOf } from "../../web/lab/parts.ts";
import { labs } from "../../web/labs/labs.ts";
import { judge } from "../../web/questions/any-kind.ts";
import { present } from "../../web/view/blocks.ts";
import { students } from "./students.ts";
import { remote } from "./support.ts";

const seeds = Number(process.env.LESSON_SEEDS ?? 20);

/** What a student reads for each number in the step's text. */
async function seenIn(exercise) {
  const seen = new Map();
  for (const [placeholder, formula] of exercise.step.text.matchAll(/\{\{([^{}:]+)[^{}]*\}\}/g))
    seen.set(formula.trim(), Number((await exercise.text(placeholder)).replace("−", "-").replaceAll(",", "")));
  return (formula) => seen.get(formula) ?? expect.fail(`The text does not show ${formula}.`);
}

const replays = {
  async goal(exercise) {
    expect(await judge(exercise, { scene: await exercise.scene() })).toMatchObject({
      kind: "wrong",
      hint: expect.stringMatching(/^[^–]+$/),
    });
    expect(await judge(exercise, { scene: await exercise.revealed() })).toMatchObject({ kind: "right" });
  },

  async number(exercise, seed) {
    const { title, check } = exercise.step;
    const written = (value) => String(Number(value.toPrecision(3))).replace(".", seed % 2 ? "." : ",");
    const byHand = students[title](await seenIn(exercise), await exercise.scene());
    expect(await judge(exercise, { typed: written(byHand) }), `seed ${seed}: ${byHand}`).toMatchObject({
      kind: "right",
    });
    expect(await judge(exercise, { typed: "987654" })).toMatchObject({
      kind: "wrong",
      hint: await exercise.text(check.hint),
    });
    for (const { given, text } of check.hints) {
      const typed = String(Number((await exercise.value(given)).toPrecision(4)));
      expect(await judge(exercise, { typed }), `seed ${seed}: ${given}`).toMatchObject({
        kind: "wrong",
        hint: await exercise.text(text),
      });
    }
  },

  async predict(exercise) {
    const { check, draw } = exercise.step;
    const verdicts = await Promise.all(check.choices.map((_, choice) => judge(exercise, { choice })));
    expect(verdicts.filter(({ kind }) => kind === "right")).toHaveLength(1);
    // The solution is written for the choice that needs no hint.
    for (const [i, { kind }] of verdicts.entries())
      if (Object.keys(draw).length === 0) expect(check.choices[i].hint === "").toBe(kind === "right");
  },
};

/** The parts of the lab in a scene, and all the words on its controls and plots. */
async function onShow(lab, scene, shows) {
  const engine = remote();
  const inputs = await inputsOf(engine, lab, scene, undefined);
  const [context, result] = [contextFor(lab, inputs, {}, undefined), await lab.compute(engine, inputs)];
  const request = lab.slow?.isEssential && lab.slow.request(inputs, result);
  const later = request ? { request, answer: await lab.slow.run(engine, request, () => {}), fresh: true } : undefined;
  const [whole, all] = [lab.view(context, result, later), lab.controls(context, result)];
  const [view, controls] = shows ? [emphasised(whole, { shows, marks: [] }), controlsFor(all, shows)] : [whole, all];
  const fields = present([...controls.main, ...controls.more]);
  const labelled = [...fields, ...fields.flatMap(({ buttons, choices }) => buttons ?? choices ?? [])];
  return {
    parts: Object.values(partsOf(view, controls)).flatMap((group) => group.map(({ name }) => name)),
    words: [
      ...labelled.map(({ label }) => label),
      ...present(view.stage).map(({ title }) => title),
      ...(view.player ? ["Play"] : []),
    ],
  };
}

describe.each(labs.map((lab) => [lab.id, lab]))("the lesson of %s", (id, lab) => {
  const lesson = lessonOf(lab);

  test("is a sound activity, under the id by which progress is stored", async () => {
    await validate(remote(), lesson);
    expect(lesson.id).toBe(`chalkline/${id}`);
  });

  describe.each(lesson.steps.map((step, index) => [step.title, step, index]))("“%s”", (_, step, index) => {
    const count = Object.keys(step.draw).length > 0 ? seeds : 1;

    test(`rejects what is wrong and accepts what is right, for ${count} of its seeds`, {
      timeout: 300_000,
    }, async () => {
      const different = new Set();
      for (let seed = 1; seed <= count; seed++) {
        const exercise = await drawVariant(remote(), step, index, seed);
        await replays[step.check.kind](exercise, seed);
        different.add(JSON.stringify([await exercise.text(step.text), await exercise.scene()]));
      }
      expect(different.size).toBeGreaterThanOrEqual(Math.min(count, 4));
    });

    test("hides only what the lab has, and names only what it shows", async () => {
      const exercise = await drawVariant(remote(), step, index, 1);
      const [before, after] = [await onShow(lab, await exercise.scene()), await onShow(lab, await exercise.revealed())];
      const shows = step.shows && [...step.shows, ...(step.check.shows ?? [])];
      const kept = [
        await onShow(lab, await exercise.scene(), step.shows),
        await onShow(lab, await exercise.revealed(), shows),
      ];
      const strays = (shows ?? []).filter((name) => ![...before.parts, ...after.parts].includes(name));
      expect(strays).toEqual([]);
      expect(before.parts).toEqual(expect.arrayContaining(step.scene.hidden ?? []));
      const named = textsOf(step).flatMap(({ source }) =>
        [...source.matchAll(/\*\*(.+?)\*\*/g)].map(([, name]) => name),
      );
      const words = [...kept.flatMap((each) => each.words), "The whole lab", "Check"];
      expect(named.filter((name) => !words.includes(name))).toEqual([]);
    });
  });
});
