// The stored form of a lecturer's marking: the master, the files that came in, and all that was decided about them.
import * as v from "valibot";
import { parseMaster } from "../assignment/master.ts";
import { plainId } from "../assignment/student.ts";
import { parseStored } from "../data/stored-file.ts";
import { pointsOf } from "../exercise/step.ts";
import { type Change, changeSchema, firstChange } from "../storage/fields.ts";
import { answerKey, decisionIn, decisionSchemas, isDecision, mendKey, withMends } from "./decisions.ts";
import { received } from "./intake.ts";

const optionalText = v.exactOptional(v.string());

const common = {
  master: v.unknown(),
  files: v.array(v.object({ path: v.string(), text: optionalText, fault: optionalText })),
};

const isSound = ({ key, value }: Change): boolean =>
  isDecision(key) &&
  (value === undefined || v.is(decisionSchemas[decisionIn(key) as keyof typeof decisionSchemas], value));

const format2 = v.object({
  marking: v.literal(2),
  ...common,
  changes: v.array(v.pipe(changeSchema, v.check(isSound))),
});

const format1 = v.object({
  marking: v.literal(1),
  ...common,
  decisions: v.array(
    v.object({
      key: v.string(),
      at: v.number(),
      points: v.exactOptional(v.pipe(v.number(), v.finite(), v.minValue(0))),
      comments: v.exactOptional(v.array(v.string())),
      text: optionalText,
      question: optionalText,
      check: v.exactOptional(v.unknown()),
      isWaived: v.exactOptional(v.boolean()),
    }),
  ),
});

export type MarkingFile = v.InferOutput<typeof format2>;

/** Format 1 knows an answer by the typed ID alone, and does not say what a mark was out of. */
function fromFormat1({ master, files, decisions }: v.InferOutput<typeof format1>): MarkingFile {
  const issued = parseMaster(master);
  const mends = issued.activity.steps.map((step) => decisions.find(({ key }) => key === mendKey(step))?.check);
  const answers = new Map<string, Map<string, number>>();
  const { steps } = withMends(issued, mends).activity;
  for (const handIn of files.flatMap((file) => received(file).handIn ?? []))
    for (const step of steps) {
      const old = answerKey(handIn, step, plainId(handIn.student));
      answers.set(old, (answers.get(old) ?? new Map()).set(answerKey(handIn, step), pointsOf(step.check)));
    }
  const changes = decisions.flatMap(({ key, at, points, comments, text, question = "", check, isWaived = false }) => {
    const kind = decisionIn(key);
    const whole = {
      comment: { question, text: text ?? "" },
      mend: { check, isWaived },
      file: text === undefined ? { admittedAt: at } : { refusal: text },
    }[kind];
    if (whole) return firstChange(key, whole, at);
    return Array.from(answers.get(key.slice(kind.length + 1)) ?? [], ([answer, of]) => {
      const mark = points === undefined ? undefined : { points: Math.min(points, of), of };
      return firstChange(`${kind} ${answer}`, { mark, ticks: comments, note: text }[kind], at);
    });
  });
  return { marking: 2, master, files, changes: changes.filter(isSound) };
}

export function parseMarkingFile(stored: unknown): MarkingFile {
  const file = parseStored("marking", v.variant("marking", [format1, format2]), stored, 2);
  return file.marking === 1 ? fromFormat1(file) : file;
}
