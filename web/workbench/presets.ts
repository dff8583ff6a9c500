import type { Source, SourceName } from "../data/sources.ts";
import type { Options } from "./options.ts";

/** What each built-in data set is for, until the student says otherwise. */
export const targets: Partial<Record<Source["name"], string>> = {
  heart: "disease",
  auto: "mpg",
  penguins: "species",
  iris: "species",
  moons: "class",
  hill: "y",
};

export const presets: Partial<Record<SourceName, Partial<Options>>> = {
  heart: {
    part: "models",
    split: "share",
    models: [
      {
        name: "Logistic regression",
        learner: "logistic",
        formula: "sex + chest_pain + max_heart_rate + st_depression + vessels + thallium",
      },
      { name: "Decision tree", learner: "tree", formula: ".", options: { maxDepth: 3 } },
    ],
  },
  auto: {},
  penguins: {},
  iris: {},
  moons: {},
  hill: {},
};
