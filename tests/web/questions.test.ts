// What every kind of question must do. `questions/<kind>.ts` has a step of that kind, the `secrets` that students must not be
// given, and an answer that is `right` and one that is `wrong`, each as a function of the exercise.
import { describe, expect, test } from "vitest";
import { parseActivity, storedForm } from "../../web/activity/activity.ts";
import { startOf, variantFor } from "../../web/assignment/copy.ts";
import { changesFrom, handInText, parseHandIn } from "../../web/assignment/hand-in.ts";
import { exerciseOf } from "../../web/assignment/master.ts";
import { variantOf } from "../../web/assignment/student.ts";
import { insertionsFor } from "../../web/author/insertions.ts";
import { findLab } from "../../web/labs/labs.ts";
import { markAll } from "../../web/marking/marker.ts";
import { kinds } from "../../web/questions/all.ts";
import { isAnswered, withholding } from "../../web/questions/any-kind.ts";
import { readingChoices } from "../../web/questions/kit/conditions.ts";
import { Answers } from "../../web/student/answers.ts";
import { issued, studentNumber } from "./class.ts";
import { remote } from "./support.ts";

/** The writing in a template, without its listeners. */
function textOf(drawn) {
  if (Array.isArray(drawn)) return drawn.map(textOf).join("");
  if (drawn?.strings) return drawn.strings.map((part, i) => part + textOf(drawn.values[i])).join("");
  return drawn?.values ? textOf(drawn.values) : ["string", "number"].includes(typeof drawn) ? String(drawn) : "";
}

const activityOf = (step) => ({
  activity: 1,
  title: "One kind",
  mode: "marked",
  steps: [{ id: "only", title: "Try", ...step }],
});

describe.each(Object.entries(kinds))("%s", async (name, kind) => {
  const example = await import(`./questions/${name}.ts`);
  const activity = parseActivity(activityOf(example.step));
  const [step] = activity.steps;
  const { master, copy } = await issued(activity, 4);
  const [question] = copy.questions;

  /** As the student's page would save it, with any choices at the places where that student saw them. */
  async function attemptBy(student, answerTo) {
    const [engine, number] = [remote(), variantOf(student, copy.id, question, question.variants.length)];
    const exercise = exerciseOf(engine, master, withholding(engine, activity), 0, number);
    const [{ scene, choice, ticked, ...answer }, posed] = [
      await answerTo(exercise),
      variantFor(student, copy, question),
    ];
    const shownAt = (place) => master.variants[0][number].order?.indexOf(place) ?? place;
    const answers = new Answers(copy, student);
    answers.change(question, {
      ...answer,
      ...(choice !== undefined && { choice: shownAt(choice) }),
      ...(ticked && { ticked: ticked.map(shownAt) }),
      ...(scene && { scene: changesFrom(await startOf(engine, copy, question, posed), scene) }),
    });
    const saved = {
      handIn: 2,
      assignment: copy.id,
      edition: copy.edition,
      title: "",
      student,
      savedAt: 1,
      responses: answers.responses,
    };
    return { exercise, posed, handIn: parseHandIn(JSON.parse(handInText(saved))) };
  }

  async function outcomeOf(student, answerTo) {
    const outcomes = [];
    const marks = {
      needs: () => true,
      note: (...all) => outcomes.push(all[2]),
      refuse: expect.unreachable,
      patienceFor: () => 60,
    };
    const means = { engines: () => remote(), signal: new AbortController().signal, report() {} };
    await markAll(master, [await attemptBy(student, answerTo)], marks, means);
    return outcomes[0];
  }

  test("is stored under its name, comes back as it was, and refuses a field that it does not have", () => {
    expect(step.check.kind).toBe(name);
    expect(parseActivity(JSON.parse(JSON.stringify(storedForm(activity))))).toEqual(activity);
    const misspelt = activityOf({ ...example.step, check: { ...example.step.check, nonesuch: 1 } });
    expect(() => parseActivity(misspelt)).toThrow("“check.nonesuch”");
  });

  test("lists its texts and formulas by fields that it has", () => {
    for (const { field, source } of [...kind.format.texts(step.check), ...kind.format.formulas(step.check)])
      expect(
        field.split(".").reduce((part, key) => part[key], step),
        field,
      ).toBe(source);
  });

  test("gives students nothing of its answer", () => {
    expect(example.secrets.length).toBeGreaterThan(0);
    for (const secret of example.secrets) {
      expect(JSON.stringify(master)).toContain(secret);
      expect(JSON.stringify(copy)).not.toContain(secret);
    }
  });

  test.each([1, 2, 3])("marks student %i's right, wrong and missing answers", async (i) => {
    const outcomes = [];
    for (const answerTo of [example.right, example.wrong, () => ({})])
      outcomes.push(await outcomeOf(studentNumber(i), answerTo));
    const byPerson = kind.markedBy === "person";
    expect(outcomes.map(({ share }) => share)).toEqual([byPerson ? 0 : 1, 0, 0]);
    expect(outcomes.map((each) => each.kind)).toEqual([
      ...{ page: ["right", "wrong"], person: ["waiting", "waiting"], rank: ["scored", "scored"] }[kind.markedBy],
      "unanswered",
    ]);
  });

  test("has an answer box, a line for the review and a place on paper", async () => {
    const { exercise, posed, handIn } = await attemptBy(studentNumber(1), example.right);
    const given = { ...posed, answer: handIn.responses[0], phrase: (text) => text, standing: undefined };
    expect([isAnswered(question, given.answer), kind.student.concern?.(given)]).toEqual([true, undefined]);
    const answering = {
      ...given,
      engine: remote(),
      told: question.told,
      index: 0,
      isMarked: true,
      isLocked: false,
      right: [],
    };
    const texts = [
      kind.student.answerBox(answering),
      kind.student.inBrief(given),
      kind.paper.answerSpace(exercise.step.check, given),
    ].map(textOf);
    for (const text of texts) expect(text).toMatch(/^(?!.*(undefined|NaN|\[object)).*\w/s);
    for (const choice of posed.choices)
      expect([texts[0], texts[2]]).toEqual(Array(2).fill(expect.stringContaining(choice)));
  });

  test("starts in the editor as a check that can be stored, and says what a step comes to", async () => {
    const lab = findLab(step.scene.lab);
    const fresh = { kind: name, ...kind.editor.fresh(readingChoices(lab), { hint: "", choices: [] }) };
    expect(parseActivity(activityOf({ ...example.step, check: fresh })).steps[0].check).toMatchObject(fresh);
    for (const isIssued of [false, true]) {
      const context = { lab, insertions: insertionsFor(activity, step, lab), isMarked: true, isIssued };
      expect(textOf(kind.editor.form({ value: step.check }, context))).not.toMatch(/undefined|NaN/);
    }
    const { exercise } = await attemptBy(studentNumber(1), example.right);
    expect(await kind.editor.outcome(exercise.step.check, exercise, activity.steps)).toMatch(/^[A-Z].*\.$/);
  });
});
