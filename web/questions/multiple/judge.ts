import { at } from "../../core/lists.ts";
import { type Answer, right, unclear, type Verdict, wrong } from "../../exercise/answer.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import { plural } from "../../text/rich.ts";
import { rightAmong, type WithChoices } from "../kit/choices.ts";

/**
 * The share of the right choices that are ticked, less the share of the wrong ones. So ticking everything, or ticking at
 * random, earns nothing.
 */
export async function judgeTicks(
  { choices }: WithChoices,
  exercise: Exercise,
  { ticked = [] }: Answer,
): Promise<Verdict> {
  const given = [...choices.keys()].filter((place) => ticked.includes(place));
  if (given.length === 0) return unclear("unreadable", "Tick at least one first.");
  const truths = await rightAmong(choices, exercise);
  const mistaken = given.filter((place) => !truths.includes(place));
  const found = given.length - mistaken.length;
  if (mistaken.length === 0 && found === truths.length) return right;
  const share = found / truths.length - mistaken.length / Math.max(1, choices.length - truths.length);
  const hints = await Promise.all(mistaken.map((place) => exercise.text(at(choices, place).hint)));
  const counted = `You ticked ${found} of the ${plural(truths.length, "right choice")}${mistaken.length > 0 ? `, and ${plural(mistaken.length, "wrong one")}` : ""}.`;
  return { ...wrong("other", [counted, ...hints].filter(Boolean).join("\n\n")), share: Math.max(0, share) };
}

export async function tryTicks({ choices }: WithChoices, exercise: Exercise): Promise<void> {
  if ((await rightAmong(choices, exercise)).length === 0)
    exercise.refuse("check.choices", "At least one must be right, but none is.");
}
