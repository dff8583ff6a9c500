// R's anova(): models against each other, and one model's terms in turn.
import { at } from "../../core/lists.ts";
import { attempt, isFault } from "../../data/error.ts";
import { pick } from "../../data/table.ts";
import type { Anova, Spec } from "../../engine/core.ts";
import type { Remote } from "../../engine/remote.ts";
import { figure, grouped, pValue } from "../../text/numbers.ts";
import { plural } from "../../text/rich.ts";
import type { Some } from "../../view/blocks.ts";
import { chosenIn, columnsFor, fittedOf, type Job, modelsOf, rightSideOf, specOf } from "../assessment.ts";
import { termsOf, written } from "../formula.ts";
import type { Model } from "../options.ts";
import { faultPanel, type Panel } from "../part.ts";

const mostTerms = 40;

/** Those that have the chosen model's learner, each with its place in the list. */
export const kinOf = (job: Job): [number, Model][] =>
  [...modelsOf(job.analysis, job.options).entries()].filter(([, { learner }]) => learner === chosenIn(job).learner);

function testsOf(engine: Remote, { analysis }: Job, specs: Spec[]): Promise<Anova> {
  const table = pick(analysis.train.table, ...specs.flatMap((spec) => columnsFor(analysis, spec)));
  return analysis.figures.answer(["anova", specs], () => engine.anova(table, specs));
}

async function tested(
  engine: Remote,
  job: Job,
  id: string,
  title: string,
  models: Model[],
  remark: string,
): Promise<Panel> {
  const specs = models.map((model) => specOf(job, model));
  const found = await attempt(testsOf(engine, job, specs));
  if (isFault(found)) return faultPanel(id, title, found);
  const isLinear = job.analysis.classes.length === 0;
  const rows = found.rows.map(({ df, deviance, statistic, p }, i) => ({
    cells: [
      at(models, i).name,
      grouped(df),
      figure(deviance, 4, 2),
      i > 0 ? grouped(at(found.rows, i - 1).df - df) : "",
      i > 0 ? figure(statistic) : "",
      i > 0 ? pValue(p) : "",
    ],
  }));
  const head = ["Model", "Residual df", isLinear ? "RSS" : "Deviance", "Df", isLinear ? "F" : "χ²", "p"];
  return {
    id,
    title,
    wide: true,
    blocks: [
      { table: { caption: title, head, rows } },
      {
        aside: `Each row is tested against the one above, on the ${plural(found.n, "row")} that all can use. ${remark}`,
      },
    ],
    nested: specs,
  };
}

export async function nested(engine: Remote, job: Job): Promise<Some<Panel>> {
  const model = chosenIn(job);
  const kin = kinOf(job).filter(([i]) => !job.options.untested.includes(i));
  const fits = await Promise.all(
    kin.map(async ([, each]) => ({ model: each, fitted: await attempt(fittedOf(engine, job, each)) })),
  );
  const sized = fits
    .flatMap(({ model: each, fitted }) =>
      isFault(fitted) ? [] : { model: each, terms: fitted.fit.coefficients.map(({ term }) => term) },
    )
    .sort((a, b) => a.terms.length - b.terms.length);
  const looksNested = sized.every(({ terms }, i) => sized[i - 1]?.terms.every((term) => terms.includes(term)) ?? true);
  const terms = termsOf(rightSideOf(job.analysis, model));
  // What is taken out, the intercept and any offset are the same at every step.
  const added = terms.filter(({ sign, text }) => sign === "+" && !/^([01]$|offset\()/.test(text));
  const fixed = terms.filter((term) => !added.includes(term));
  const upTo = (count: number): Model => ({
    ...model,
    name: count > 0 ? `+ ${at(added, count - 1).text}` : "No features",
    formula: written([{ sign: "+", text: "1" }, ...added.slice(0, count), ...fixed]),
  });
  const inTurn = `The terms of ${model.name}, added in turn`;
  return [
    sized.length > 1 &&
      (await tested(
        engine,
        job,
        "nested",
        "The models, from the smallest up",
        sized.map((each) => each.model),
        looksNested
          ? ""
          : "The test holds only if each model is a special case of the next, which their terms do not show.",
      )),
    added.length > 0 && added.length <= mostTerms
      ? await tested(
          engine,
          job,
          "terms",
          inTurn,
          [upTo(0), ...added.map((_, i) => upTo(i + 1))],
          "The order matters: a term is credited only with what those before it left.",
        )
      : faultPanel("terms", inTurn, { fault: `This is for a model of 1 to ${mostTerms} terms.` }),
  ];
}
