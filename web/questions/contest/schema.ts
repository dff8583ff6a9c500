import * as v from "valibot";
import { between, explained, fields } from "../../exercise/fields.ts";
import type { Check, Step } from "../../exercise/step.ts";
import type { Format } from "../kind.ts";
import { isCaptured } from "../kit/standing.ts";

export const contestSchema = fields({
  kind: v.literal("contest"),
  keptBack: v.optional(between(0.05, 0.9), 0.3),
  ...explained,
});

export type ContestCheck = v.InferOutput<typeof contestSchema>;

export const isContest = (check: Check | undefined): check is ContestCheck => check?.kind === "contest";

function objection(check: ContestCheck, { scene, sample, draw }: Step, isMarked: boolean): string | undefined {
  if (!isMarked) return "A contest needs marked mode, in which rows can be kept back.";
  if (scene.lab !== "workbench") return "A contest is held in the workbench. Capture a scene there.";
  if (scene.data?.name !== "own")
    return "Every copy of Chalkline has all of these rows. Bring in a table of your own with “Your data”, and capture that.";
  if (scene.options?.filter) return "Rows are kept back from the whole table, so a contest’s scene has no filter.";
  if (check.reveal?.data) return "The model that earns full marks must be of the scene’s own table.";
  return sample || Object.keys(draw).length > 0
    ? "A contest is the same for everyone, so it has no sample or drawn numbers."
    : undefined;
}

export const contestFormat: Format<ContestCheck> = {
  texts: () => [],
  formulas: () => [],
  label: () => "",
  choices: () => [],
  faults(check, step, _, isMarked) {
    const problem = objection(check, step, isMarked);
    return [
      !isCaptured(check) && ["check.reveal", "A contest needs a model that earns full marks."],
      problem !== undefined && ["check.kind", problem],
    ];
  },
};
