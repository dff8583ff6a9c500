// How an answer is judged. It can be mended after the hand-ins have come, so the marking page has this form too.
import type { TemplateResult } from "lit";
import { type Check, pointsOf } from "../exercise/step.ts";
import { kindOf } from "../questions/any-kind.ts";
import type { FormContext } from "../questions/kind.ts";
import { numberBox, part, type Slot, textBox } from "../questions/kit/slots.ts";

export const pointsBox = (check: Slot<Check>): TemplateResult =>
  numberBox(
    "Marks",
    { value: pointsOf(check.value), set: (points) => check.set({ ...check.value, points }) },
    [0, 1000],
  );

export const answerForm = (check: Slot<Check>, context: FormContext): unknown =>
  kindOf(check.value).editor.form(check, context);

export const solutionBox = (check: Slot<Check>, { insertions }: FormContext): TemplateResult =>
  textBox(
    kindOf(check.value).markedBy === "person" ? "Model answer" : "Worked solution",
    part<Check, "solution">(check, "solution"),
    insertions.usual,
    3,
  );
