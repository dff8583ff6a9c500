// The student changes the lab until a condition holds.
import { html, nothing } from "lit";
import { rulesOf } from "../../exercise/rules.ts";
import { stepsToSolve } from "../../exercise/solution-steps.ts";
import type { Kind } from "../kind.ts";
import { labOnPaper } from "../kit/boxes.ts";
import { firstCondition, written } from "../kit/conditions.ts";
import { mistakeName } from "../kit/mistakes.ts";
import { standingAfter } from "../kit/standing.ts";
import { goalForm } from "./form.ts";
import { goalSharing, judgeScene, tryGoal } from "./judge.ts";
import { type Goal, goalFormat, goalSchema } from "./schema.ts";

export const goal: Kind<Goal> = {
  title: "Reach a goal",
  schema: goalSchema,
  answerIs: "scene",
  markedBy: "page",
  format: goalFormat,
  judging: { tryOut: tryGoal, judge: judgeScene, rules: ({ keep }, exercise) => rulesOf(exercise, keep) },
  student: {
    tell: async () => ({}),
    answerBox: ({ isMarked, answer }) =>
      isMarked
        ? html`<p class="aside">Your answer is the lab, as you leave it. ${answer.scene ? "" : "You have not changed it yet."}</p>`
        : nothing,
    inBrief: () => "The lab, as you left it",
    standing: async (_, { breach }) => standingAfter(breach),
    // A goal is worked towards.
    tries: Number.POSITIVE_INFINITY,
    solutionHeading: "Solution.",
  },
  editor: {
    fresh: (readings, { hint }) => ({ reach: written(firstCondition(readings), "now"), keep: [], hints: [], hint }),
    form: goalForm,
    labels: [
      [/^check\.reach/, "The goal"],
      [/^check\.keep/, "“Settings that students must keep”"],
    ],
    reveal: { noun: "the solution", advice: "Reach the goal yourself in the lab, then capture it." },
    outcome: async () => "The scene misses the goal, and your solution reaches it.",
    forAnotherLab: (check) => ({ ...check, keep: [] }),
  },
  marker: {
    async solve(check, exercise) {
      // What it needs of the lecturer's own scenes is worked out now, and not on a student's time.
      await judgeScene(check, exercise, { scene: await exercise.revealed() });
      return { steps: await stepsToSolve(exercise) };
    },
    rule: ({ reach }) => `goal ${reach}`,
    mistakeName,
  },
  paper: { answerSpace: labOnPaper, key: (_, exercise) => stepsToSolve(exercise) },
  review: { seeker: async () => undefined, sharing: goalSharing },
};
