// A classifier that is nearly always right, because one class is nearly everything.
import { at } from "../../core/lists.ts";
import type { Decisions, Fit, Spec } from "../../engine/core.ts";
import { rName } from "../../engine/formulas.ts";
import type { Remote } from "../../engine/remote.ts";
import type { View } from "../../lab/view.ts";
import { rule } from "../../plot/marks/lines.ts";
import { percent, short } from "../../text/numbers.ts";
import { highlight, tex } from "../../text/rich.ts";
import { scatter } from "../kit/plots/points.ts";
import type { Problem } from "./curves.ts";
import type { LabContext, Options } from "./options.ts";
import * as words from "./words.ts";

export interface Rare {
  view: "rare";
  problem: Problem;
  spec: Spec;
  fit: Fit;
  cut: number;
  /** What the model decides, and what always saying no comes to. */
  model: Decisions;
  never: Decisions;
}

export async function rareClass(engine: Remote, problem: Problem, { rarity }: Options): Promise<Rare> {
  const [{ table }, x, y] = [problem, rName(problem.x), rName(problem.y)];
  const cuts = await engine.evaluateColumn(table, `quantile(${y}, ${1 - rarity})`);
  const cut = Number((cuts.find(Number.isFinite) ?? 0).toPrecision(6));
  const spec: Spec = { model: "logistic", formula: `I(${y} > ${cut}) ~ ${x}` };
  const fit = await engine.fit(table, spec);
  const [model, never] = await Promise.all(
    [0.5, 2].map((threshold) => engine.decide(fit.cases.observed, fit.cases.fitted, threshold)),
  );
  return { view: "rare", problem, spec, fit, cut, model: model as Decisions, never: never as Decisions };
}

export function rareView(lab: LabContext, { problem: { table, x, y }, spec, fit, cut, model, never }: Rare): View {
  const [plain, missed, found, alarm] = [-1, 1, 2, 0];
  const classes = new Int32Array(lab.data.ids.length).fill(plain);
  for (const [i, row] of fit.cases.rows.entries()) {
    const says = at(fit.cases.fitted, i) >= 0.5;
    classes[row] = fit.cases.observed[i] ? (says ? found : missed) : says ? alarm : plain;
  }
  const plot = scatter(lab, x, y, { classes });
  const event = `${y} > ${short(cut)}`;
  const row = (name: string, each: Decisions): { cells: string[] } => ({
    cells: [name, percent(each.accuracy), `${each.truePositives} of ${never.falseNegatives}`, `${each.falsePositives}`],
  });
  return {
    stage: [
      {
        ...plot,
        title: `Which rows have ${event}?`,
        legend: [
          { label: "found", ink: found, symbol: found, term: "found" },
          { label: "missed", ink: missed, symbol: missed },
          { label: "false alarm", ink: alarm, symbol: alarm },
        ],
        marks: [rule({ y: cut, ink: "ink", width: 1, dashed: true }), plot.points],
      },
    ],
    tryThis: words.tryRare,
    below: [
      {
        table: {
          caption: "The model beside one that knows nothing",
          head: ["", "Right", "Events found", "False alarms"],
          rows: [row("The logistic model", model), row("Always say no", never)],
        },
      },
    ],
    formula: [
      [
        tex`\text{share right} = \frac{${highlight("found", tex`${model.truePositives}`)} + ${model.trueNegatives}}{${fit.n}}\qquad`,
        tex`\text{by always saying no, } \frac{${never.trueNegatives}}{${fit.n}}`,
      ],
    ],
    sections: [
      { id: "rare", title: "Compare with a model that knows nothing", wide: true, blocks: [{ text: words.rare }] },
    ],
    models: [{ name: "The classifier", table, spec }],
    dropped: fit.dropped,
  };
}
