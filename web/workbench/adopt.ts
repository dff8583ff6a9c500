// A teaching lab's model, as one of the workbench's.
import { ChalklineError } from "../data/error.ts";
import type { Setup } from "../data/setup.ts";
import { tokensOf } from "../engine/formulas.ts";
import type { ExportedModel } from "../export/model.ts";
import { learnerOf } from "../learners/all.ts";
import type { Scene } from "../scene/scene.ts";
import { freeName } from "./models/editor.ts";
import { type Model, mostModels } from "./options.ts";

/** The left side of a formula becomes a column, if it is not one. */
function predicting(setup: Setup, left: string): Setup {
  const tokens = tokensOf(left);
  const [first, , inner] = tokens;
  if (tokens.length === 1 && first?.name) return { ...setup, target: first.name };
  if (tokens.length === 4 && first?.text === "factor" && inner?.name)
    return { ...setup, target: inner.name, categories: [...new Set([...(setup.categories ?? []), inner.name])] };
  const rule = first?.text === "I" ? left.slice(2, -1) : left;
  const name = tokensOf(rule)
    .map((token) => token.name ?? token.text.replace(/^"(.*)"$/, "$1"))
    .join(" ")
    .replace("> =", "≥")
    .replace("= =", "is");
  const derived = setup.derived?.filter((each) => each.name !== name) ?? [];
  return { ...setup, target: name, derived: [...derived, { name, rule, holds: "two labels" }] };
}

export function adopt(scene: Scene, { spec, foldSeed, foldCount = 10 }: ExportedModel): Scene {
  const tilde = tokensOf(spec.formula).find(({ text }) => text === "~")?.at ?? 0;
  const learner = learnerOf(spec);
  const setup = predicting(scene.edits.setup ?? {}, spec.formula.slice(0, tilde).trim());
  // A lab may classify a column of 0 and 1 without saying so.
  if ((learner.predicts === "classes" || spec.model === "svm") && setup.target)
    setup.categories = [...new Set([...(setup.categories ?? []), setup.target])];
  const given = Object.entries(spec)
    .filter(([key]) => learner.settings(2).some((setting) => setting.name === key))
    .map(([key, value]) => [key, Array.isArray(value) ? value.join(", ") || "0" : value]);
  const objection =
    "priors" in spec
      ? "The workbench takes its priors from the rows. Press Reset, and open the model again."
      : learner.objection?.(spec);
  if (objection) throw new ChalklineError("option", objection);
  const models = (scene.options.models as Model[] | undefined) ?? [];
  if (models.length >= mostModels)
    throw new ChalklineError("limit", `The workbench holds ${mostModels} models. Remove one, and open yours again.`);
  const model = {
    name: freeName(learner.title, models),
    learner: spec.model,
    formula: spec.formula.slice(tilde + 1).trim(),
    options: Object.fromEntries(given),
  };
  return {
    ...scene,
    edits: { ...scene.edits, setup },
    options: {
      ...scene.options,
      // The lab's folds give the lab's error. Folds that other models were compared on stay as they are.
      ...(foldSeed !== undefined && models.length === 0 && foldCount <= 20 && { folds: foldCount, seed: foldSeed }),
      part: "models",
      models: [...models, model],
      model: models.length,
      sealed: true,
      search: "none",
    },
  };
}
