import { attempt, isFault } from "../../data/error.ts";
import type { Remote } from "../../engine/remote.ts";
import { unclear, type Verdict } from "../../exercise/answer.ts";
import type { Exercise } from "../../exercise/exercise.ts";
import { breachOf, type Rules } from "../../exercise/rules.ts";
import type { Scene } from "../../scene/scene.ts";

/** What `judge` makes of formulas worked out in a student's scene, provided that the scene keeps the rules. */
export async function judgedInScene(
  exercise: Exercise,
  scene: Scene | undefined,
  rules: Rules,
  engine: Remote,
  judge: (value: (formula: string) => Promise<number>) => Promise<Verdict>,
): Promise<Verdict> {
  const start = await exercise.scene();
  if (scene?.lab !== start.lab) return unclear("failure", "The lab is not ready yet.");
  const work = async (): Promise<Verdict> => {
    const breach = await breachOf(engine, start, scene, rules);
    if (breach) return { ...unclear("breach", breach.text), ...(breach.undo && { undo: breach.undo }) };
    return judge(exercise.valuesWith(scene, engine));
  };
  const verdict = await attempt(work());
  return isFault(verdict) ? unclear("failure", verdict.fault) : verdict;
}
