// R's plot() of a model. A point names its row.
import { range } from "d3-array";
import { at, type Numbers } from "../../core/lists.ts";
import { attempt, ChalklineError, isFault } from "../../data/error.ts";
import type { Diagnostics } from "../../engine/core.ts";
import type { Remote } from "../../engine/remote.ts";
import { labelsApart } from "../../plot/marks/labels.ts";
import { rule, straightLine } from "../../plot/marks/lines.ts";
import type { Mark, Plot } from "../../plot/plot.ts";
import { extent, padded } from "../../plot/span.ts";
import { figure } from "../../text/numbers.ts";
import type { Some } from "../../view/blocks.ts";
import type { Analysis } from "../analysis.ts";
import { chosenIn, fittedOf, type Job, outcomesOf } from "../assessment.ts";
import { figurePanel, type Panel } from "../part.ts";
import { namedDots, nameOf, namesOf } from "../points.ts";

type Named = [title: string, values: Numbers];

const largest = (values: Numbers, count: number): number[] =>
  range(values.length)
    .filter((i) => Math.abs(at(values, i)) > 0)
    .sort((a, b) => Math.abs(at(values, b)) - Math.abs(at(values, a)))
    .slice(0, count);

/** `rows` are among the training rows. The `notable` points are labelled with their rows' numbers, as in R. */
function plotOf(
  { data, train }: Analysis,
  rows: Numbers,
  id: string,
  title: string,
  [xName, x]: Named,
  [yName, y]: Named,
  guide: Mark | false,
  notable: number[],
): Plot {
  const positions = Array.from(rows, (row) => at(train.positions, row));
  return {
    id,
    title,
    x: { title: xName, domain: padded(extent(x)) },
    y: { title: yName, domain: padded(extent(y), 0.1) },
    marks: [
      guide,
      namedDots(data, positions, { x, y }, (i) => `${xName} ${figure(x[i], 3)}, ${yName} ${figure(y[i], 3)}`),
      labelsApart(
        notable.map((i) => ({ text: String(at(data.ids, at(positions, i)) + 1), at: [at(x, i), at(y, i)] })),
        "warn",
      ),
    ],
    description: `${title}.${notable.length > 0 ? ` Labelled: ${notable.map((i) => nameOf(data, at(positions, i))).join("; ")}.` : ""}`,
    numbers: [namesOf(data, positions), [xName, x], [yName, y]],
  };
}

const level = (): Mark => rule({ y: 0, dashed: true });
const diagonal = (): Mark => straightLine({ theta: [0, 1], ink: "muted", width: 1.25, dashed: true });

function diagnosed(analysis: Analysis, found: Diagnostics): Some<Panel> {
  const { rows, scores, residuals, standardized, leverage, cooks, normalQuantiles, columns, vif } = found;
  const isLinear = analysis.classes.length === 0;
  const fitted: Named = [isLinear ? `fitted ${analysis.target}` : "fitted log-odds", scores];
  const standard: Named = ["standardised residual", standardized];
  const [outlying, weighty] = [largest(standardized, 3), largest(cooks, 5)];
  const panel = (id: string, ...rest: [string, Named, Named, Mark | false, number[]]): Panel =>
    figurePanel(plotOf(analysis, rows, id, ...rest), { code: { part: id, values: { isLinear } } });
  const notable = [...new Set([...weighty, ...outlying, ...largest(leverage, 2)])].map((i) => ({
    cells: [
      nameOf(analysis.data, at(analysis.train.positions, at(rows, i))),
      figure(standardized[i], 3),
      figure(leverage[i], 3),
      figure(cooks[i], 3),
    ],
  }));
  return [
    panel(
      "against-fitted",
      "Residuals against fitted values",
      fitted,
      [isLinear ? "residual" : "deviance residual", residuals],
      level(),
      outlying,
    ),
    panel("quantiles", "Normal Q–Q", ["normal quantile", normalQuantiles], standard, diagonal(), outlying),
    panel(
      "scale",
      "Scale–location",
      fitted,
      ["√|standardised residual|", standardized.map((value) => Math.sqrt(Math.abs(value)))],
      false,
      outlying,
    ),
    panel("leverage", "Residuals against leverage", ["leverage", leverage], standard, level(), weighty.slice(0, 3)),
    {
      id: "notable",
      title: "Rows that stand out",
      blocks: [
        {
          table: {
            caption: "Rows that stand out",
            head: ["Row", "Standardised residual", "Leverage", "Cook’s distance"],
            rows: notable,
          },
        },
      ],
      code: { part: "notable" },
    },
    columns.length > 1 && {
      id: "inflation",
      title: "Variance inflation",
      blocks: [
        {
          table: {
            caption: "Variance inflation",
            head: ["Column", "VIF"],
            rows: columns.map((name, j) => ({ cells: [name, figure(vif[j], 3)] })),
          },
        },
        { aside: "How many times the other columns inflate a coefficient’s variance." },
      ],
      code: { part: "inflation" },
    },
  ];
}

export async function residuals(engine: Remote, job: Job): Promise<Some<Panel>> {
  const { analysis } = job;
  const model = chosenIn(job);
  const { table, spec, fit } = await fittedOf(engine, job, model);
  const found = await analysis.fits.answer(["diagnostics", spec], () => attempt(engine.diagnose(table, spec)));
  if (!isFault(found)) return diagnosed(analysis, found);
  if (fit.classes.length > 0)
    throw new ChalklineError(
      "option",
      `${model.name} has no residuals to draw; look at its mistakes instead. ${found.fault}`,
    );
  const { rows, observed, predicted } = await outcomesOf(engine, job, model, "validated");
  const gaps = observed.map((value, i) => value - at(predicted, i));
  const guessed: Named = [`predicted ${analysis.target}, held out`, predicted];
  return [
    figurePanel(
      plotOf(
        analysis,
        rows,
        "against-fitted",
        "Residuals against predictions",
        guessed,
        ["residual", gaps],
        level(),
        largest(gaps, 3),
      ),
      { code: { part: "held-out residuals" } },
    ),
    figurePanel(
      plotOf(
        analysis,
        rows,
        "truth",
        "The truth against predictions",
        guessed,
        [analysis.target ?? "", observed],
        diagonal(),
        largest(gaps, 3),
      ),
      { code: { part: "held-out targets" } },
    ),
  ];
}
