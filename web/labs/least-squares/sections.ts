import { at } from "../../core/lists.ts";
import type { NormalEquations } from "../../engine/core.ts";
import { grouped, short } from "../../text/numbers.ts";
import { highlight, num, tex } from "../../text/rich.ts";
import type { Section } from "../../view/blocks.ts";
import { buttons } from "../kit/controls/fields.ts";
import { equationBlocks } from "../kit/formulas/normal-equations.ts";
import { featureCounts, quartet, type Result } from "./compute.ts";
import type { LabContext } from "./options.ts";
import { anscombePlot, squaresPlot } from "./plots.ts";
import * as words from "./words.ts";

const numerals = ["I", "II", "III", "IV"];

const normalEquations = (equations: NormalEquations, { best }: Result): Section => ({
  id: "normal-equations",
  title: "The best line in one step",
  blocks: [
    { text: words.normalEquations },
    ...equationBlocks(equations, best, "best"),
    best.aliased.length > 0 && { text: words.singular },
  ],
});

export function sections(lab: LabContext, result: Result): Section[] {
  const { best, costs } = result;
  const { rss, tss, mse, r2 } = best.metrics;
  return [
    {
      id: "squares",
      title: "What RSS, MSE, TSS and R² are",
      wide: true,
      blocks: [
        { text: words.squaresExplained(best) },
        { plots: [squaresPlot(lab, result, "mean"), squaresPlot(lab, result, "best")], tall: true },
        {
          math: [
            tex`\text{MSE} = \frac{\text{RSS}}{n} = \frac{${highlight("best-rss", num(rss))}}{${best.n}} = ${highlight("mse", num(mse))}\qquad`,
            tex`R^2 = 1 - \frac{\text{RSS}}{\text{TSS}} = 1 - \frac{${highlight("best-rss", num(rss))}}{${highlight("mean-rss", num(tss))}} = ${num(r2, 3)}`,
          ],
        },
      ],
    },
    normalEquations(result.equations, result),
    {
      id: "cost",
      title: "What that step costs",
      blocks: [
        { text: words.cost },
        {
          table: {
            caption: "Multiplications by number of features",
            head: ["Features m", `Forming, with n = ${short(best.n)}`, "Inverting"],
            rows: costs.map(({ forming, inverting }, i) => ({
              cells: [at(featureCounts, i), forming, inverting].map((count) => grouped(count)),
            })),
          },
        },
      ],
    },
    {
      id: "anscombe",
      title: "Same line, different data",
      wide: true,
      blocks: [
        { text: words.anscombe },
        { plots: result.anscombe.map((set, i) => anscombePlot(set, at(numerals, i))) },
        {
          fields: [
            buttons(
              "anscombe",
              quartet.map((name, i) => ({
                label: `Set ${numerals[i]}`,
                down: lab.data.source.name === name,
                press: () => lab.useData({ name }, { reveal: true, from: "best" }),
              })),
              "Open above",
            ),
          ],
        },
      ],
    },
  ];
}
