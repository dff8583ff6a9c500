// Every learner in the list, with the options that `learners/<name>.ts` wants it tried with.
// A variant's `duplicate` says what a repeated column does: it is "aliased", "counts" twice, or else changes nothing.
// It may say that it `drawsRows` at random, that it `needsVaryingFeature`, that it `predictsPastGaps`,
// or that an option is `inUnitsOfTarget`.
import { learners } from "../../web/learners/all.ts";

export const everyVariant = [];
for (const model of Object.keys(learners)) {
  const { variants } = await import(`./learners/${model}.ts`);
  everyVariant.push(...variants.map((variant) => ({ model, options: {}, ...variant })));
}

/** The targets that it takes: numbers, two classes or three. */
export const kindsOf = (model) =>
  ({ numbers: ["numbers"], classes: ["two", "three"], either: ["numbers", "two", "three"] })[learners[model].predicts];
