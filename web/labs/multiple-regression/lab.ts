import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { pick } from "../../data/table.ts";
import { choicesOf, columnsHolding } from "../../lab/context.ts";
import { defineLab } from "../../lab/lab.ts";
import { coefficientTable } from "../../learners/glm/summary.ts";
import { short } from "../../text/numbers.ts";
import { num, tex } from "../../text/rich.ts";
import type { Field, Section } from "../../view/blocks.ts";
import { buttons, multiField, sampleFields } from "../kit/controls/fields.ts";
import { notesOn, thetaOf } from "../kit/fits.ts";
import { faithfully, linearForm, sizeOf, slackIn } from "../kit/formulas/linear-form.ts";
import { equationBlocks } from "../kit/formulas/normal-equations.ts";
import { intervalPlot } from "../kit/plots/interval-plot.ts";
import { code } from "./code.ts";
import { categoriesOf, columnName, compute, type Result } from "./compute.ts";
import lesson from "./lesson.md";
import { type LabContext, options, presets } from "./options.ts";
import { modelPlot } from "./pictures.ts";
import { readings } from "./readings.ts";
import * as words from "./words.ts";

const mostShown = 14;

function examples(lab: LabContext): Field {
  const others = (holding: "numbers" | "categories"): string[] =>
    columnsHolding(lab.data, holding).filter((name) => name !== lab.options.target);
  const usual = Object.values(presets)
    .flatMap(({ features }) => features)
    .concat("year");
  const favoured = (names: string[]): string[] => [
    ...names.filter((name) => usual.includes(name)),
    ...names.filter((name) => !usual.includes(name)),
  ];
  const [numbers, categories] = [favoured(others("numbers")), favoured(others("categories"))];
  const example = (label: string, features: string[], size: number) =>
    features.length >= size && {
      label,
      down: `${features}` === `${lab.options.features}`,
      press: () => lab.set({ features }),
    };
  return {
    ...buttons(
      "examples",
      [
        example("Groups", categories.slice(0, 1), 1),
        example("Lines", [...numbers.slice(0, 1), ...categories.slice(0, 1)], 2),
        example("Plane", numbers.slice(0, 2), 2),
        example("All", [...others("numbers"), ...others("categories")], 3),
      ],
      "Examples",
    ),
    small: true,
  };
}

function codingSection({ categories: [category], coding, columns }: Result): Section | undefined {
  if (!category || !coding) return undefined;
  const shown = range(columns.length).filter(
    (j) => j === 0 || (at(columns, j).length === 1 && columns[j]?.[0]?.feature === category.name),
  );
  return {
    id: "coding",
    title: `How ${category.name} becomes numbers`,
    blocks: [
      { text: words.coding(category) },
      {
        table: {
          caption: "Dummy coding",
          head: [
            category.name,
            ...shown.map((j) => ({
              content: j === 0 ? "intercept" : `is ${columns[j]?.[0]?.level}`,
              term: `theta${j}`,
            })),
          ],
          rows: category.levels.map((level, k) => ({
            cells: [
              k === 0 ? `${level} (baseline)` : level,
              ...shown.map((j) => ({
                content: short(coding[j]?.[k]),
                term: `theta${j}`,
                ...(coding[j]?.[k] === 1 && { ink: "accent" as const }),
              })),
            ],
          })),
        },
      },
    ],
  };
}

export const multipleRegression = defineLab({
  id: "multiple-regression",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: presets,
  own: ({ measures, categories }) => {
    const target = measures.at(-1);
    return target
      ? { target, features: [...measures.slice(0, -1).slice(0, 1), ...categories.slice(0, 1)] }
      : "a column of numbers to predict";
  },
  shows: ({ spec, target, features }) => spec.model === "linear" && features.length > 0 && { target, features },
  compute,

  controls(lab) {
    const { target, features } = lab.options;
    const [category] = categoriesOf(lab);
    const candidates = columnsHolding(lab.data, "anything").filter((name) => name !== target);
    return {
      main: [
        lab.dataField(),
        multiField("features", options.features.label, candidates, features, (chosen) => lab.set({ features: chosen })),
        examples(lab),
        category &&
          lab.field("baseline", { choices: choicesOf(category.levels.toSorted()), value: category.levels[0] ?? "" }),
        category && lab.field("everyDummy"),
        features.length > 1 && lab.field("interaction"),
      ],
      more: [
        lab.field("target", {
          half: false,
          set: (name: string) => lab.set({ target: name, features: features.filter((each) => each !== name) }),
        }),
        ...sampleFields(lab),
      ],
    };
  },

  view(lab, result) {
    const { fit, columns, effects, numbers, categories } = result;
    const { target, everyDummy, interaction } = lab.options;
    const kept = range(columns.length).filter((j) => !Number.isNaN(at(fit.coefficients, j).estimate));
    const shown = kept.slice(0, mostShown);
    const theta = thetaOf(fit);
    const sizes = columns.map((factors) => factors.reduce((size, { feature }) => size * sizeOf(lab.data, feature), 1));
    const form = linearForm(
      shown.map((j) => at(theta, j)),
      shown.slice(1).map((j) =>
        at(columns, j)
          .map((factor) => (factor.level === undefined ? factor.feature : `[${columnName([factor])}]`))
          .join(" × "),
      ),
      (k) => `theta${shown[k]}`,
      faithfully(theta, sizes, slackIn(lab.data, target), 3),
    );
    const estimates = shown.slice(1).map((j) => ({
      name: columnName(at(columns, j)),
      value: at(effects, j).estimate,
      interval: at(effects, j),
      ink: "accent" as const,
      term: `theta${j}`,
    }));
    return {
      stage: [
        modelPlot(lab, result),
        estimates.length > 0 &&
          intervalPlot(
            "Effects, with 95 % intervals",
            numbers.length > 0
              ? `${target} per std. dev.${categories.length > 0 ? " or level" : ""}`
              : `change in ${target}`,
            estimates,
          ),
      ],
      formula: [
        [
          tex`\widehat{${target}} ={}`,
          ...form,
          ...(kept.length > mostShown ? [tex`{}+ \cdots`] : []),
          tex`\qquad R^2 = ${num(fit.metrics.r2, 3)}`,
        ],
      ],
      notices: [
        everyDummy && categories.length > 0 ? { tone: "warn", text: words.trap(result) } : notesOn(fit),
        numbers.length === 1 && categories.length === 1 && { tone: "info", text: words.lines(interaction) },
      ],
      sections: [
        {
          id: "sentences",
          title: "What each coefficient says",
          blocks: [
            {
              list: range(columns.length).map((j) => ({ term: `theta${j}`, text: words.sentence(result, j, target) })),
            },
          ],
        },
        codingSection(result),
        {
          id: "coefficients",
          title: "The coefficient table, as R reports it",
          wide: true,
          blocks: [
            { table: coefficientTable(fit) },
            { aside: `In R, with the table as d: lm(${fit.predictor.recipe.formula}, data = d)` },
          ],
        },
        {
          id: "normal-equations",
          title: "The normal equations",
          wide: true,
          blocks: [
            { text: words.normalEquations(columns.map(columnName)) },
            ...(result.equations ? equationBlocks(result.equations, fit, "theta") : [{ aside: words.tooWide }]),
            fit.aliased.length > 0 && { text: words.singular },
          ],
        },
      ],
      models: [
        {
          name: "The linear model",
          table: pick(lab.data.table, target, ...lab.options.features),
          spec: { model: "linear", formula: fit.predictor.recipe.formula },
        },
      ],
      dropped: fit.dropped,
    };
  },
});
