// The workbench's work as one script. Unless it `isWhole`, it is only to be read.
import { rowsOf, shapeOf } from "../../code/rows.ts";
import { Script, type Values } from "../../code/script.ts";
import { asCode, type Language, onOneLine } from "../../code/values.ts";
import { at } from "../../core/lists.ts";
import { isFault } from "../../data/error.ts";
import { plainMissing } from "../../data/read/plain-csv.ts";
import { columnOf, isNumeric, labelsOf, pick } from "../../data/table.ts";
import type { PythonColumn, Spec } from "../../engine/core.ts";
import type { Remote } from "../../engine/remote.ts";
import { columnsFunction, designOf, learnerPart, spelledOut } from "../../export/script.ts";
import { learnerOf } from "../../learners/all.ts";
import { columnsFor } from "../assessment.ts";
import type { Panel } from "../part.ts";
import panelsInPython from "./panels.py";
import panelsInR from "./panels.R";
import type { Plan, Planned } from "./plan.ts";
import { rederivingOf, rulesOf } from "./rules.ts";
import selectionInPython from "./selection.py";
import selectionInR from "./selection.R";
import { positionsIn, selectionValues } from "./selection.ts";
import workInPython from "./work.py";
import workInR from "./work.R";

const templates = [
  { r: workInR, python: workInPython },
  { r: selectionInR, python: selectionInPython },
  { r: panelsInR, python: panelsInPython },
];

class WorkScript extends Script {
  readonly #engine: Remote;
  readonly #isWhole: boolean;

  constructor(engine: Remote, language: Language, isWhole: boolean) {
    super(language);
    [this.#engine, this.#isWhole] = [engine, isWhole];
  }

  part(part: string, values: Values = {}): string {
    return this.write({ templates, part, values: { ...values, isWhole: this.#isWhole } });
  }

  reading({ source, file }: Plan): string {
    return this.part("reading", {
      ...shapeOf(source),
      file,
      fileName: onOneLine(file ?? ""),
      rows: !file && rowsOf(source),
      missing: plainMissing,
      columnCount: source.columns.length,
      numberColumns: (language) =>
        positionsIn(
          language,
          source.columns.flatMap((column, j) => (isNumeric(column) ? j : [])),
        ),
    });
  }

  async preparing(plan: Plan): Promise<string> {
    const { data, target, test, folds, obstacle, classes, learning } = plan.job.analysis;
    return this.part("preparing", {
      ...(await rulesOf(this.#engine, this.language, plan)),
      target,
      isSplit: !obstacle,
      hasTest: !!test,
      learns: learning.length > 0,
      leaveOneOut: plan.job.options.leaveOneOut,
      event: classes.length === 2 && classes[1],
      classes:
        target && classes.length > 0 ? [...new Set([...classes, ...labelsOf(columnOf(data.table, target))])] : [],
      testRows: (language) => positionsIn(language, test?.positions ?? []),
      folds: (language) => positionsIn(language, folds),
    });
  }

  /** Two panels may be redone by the same code, which is written once. */
  panels(panels: Panel[], context: Values = {}): string[] {
    const snippets = panels.flatMap(({ code }) =>
      code ? { templates, ...code, values: { ...code.values, ...context } } : [],
    );
    const distinct = new Map(snippets.map((snippet) => [new Script(this.language).write(snippet), snippet]));
    return Array.from(distinct.values(), (snippet) => this.write(snippet));
  }

  /** Several models of one table: R's formulas, or Python's functions `name_0`, `name_1` and so on. */
  async #several(
    name: string,
    formulas: string[],
    hasDummies: boolean,
    columnsOf: (i: number) => Promise<{ columns: PythonColumn[] }>,
  ): Promise<Values[string]> {
    if (this.language === "r") return asCode(formulas.map((formula) => `\n  ${formula}`).join());
    const all = await Promise.all(formulas.map((_, i) => columnsOf(i)));
    return asCode(
      all.map(({ columns }, i) => this.write(columnsFunction(`${name}_${i}`, columns, hasDummies))).join("\n\n"),
    );
  }

  async #nestedTests({ job: { analysis, options } }: Planned, specs: Spec[]): Promise<string> {
    const used = [...new Set(specs.flatMap((spec) => columnsFor(analysis, spec)))];
    const [formulas, table] = [specs.map(({ formula }) => formula), pick(analysis.train.table, ...used)];
    return this.part("nested tests", {
      used,
      gaps: options.gaps,
      classCount: analysis.classes.length,
      modelCount: specs.length,
      models: await this.#several("step", formulas, true, (i) =>
        this.#engine.pythonFormula(table, at(formulas, i), true),
      ),
    });
  }

  async model(model: Planned): Promise<string[]> {
    const [engine, { name, fitted, folds, metric, hasUnseen, isTested, isPooled, panels, job }] = [this.#engine, model];
    const predicted = { held_out: !hasUnseen.validated, on_test: !hasUnseen.test };
    const formulas = folds?.map(({ formula }) => formula) ?? [];
    const parts = [
      this.part(this.#isWhole ? "model" : "listing", {
        ...predicted,
        name,
        title: onOneLine(name),
        used: fitted.table.columns.map((column) => column.name),
        gaps: job.options.gaps,
        formula: asCode(fitted.formula),
        design: await designOf(engine, this.language, fitted),
        fitting: learnerPart(fitted, "fitting"),
        guess: learnerPart(fitted, "guess"),
        ofFolds:
          folds &&
          (await this.#several("columns", formulas, learnerOf(fitted.fit).hasDummies, (k) =>
            spelledOut(engine, at(folds, k)),
          )),
        rederiving: await rederivingOf(engine, this.language, model),
        metric,
        isPooled,
        isTested,
      }),
      ...this.panels(panels, predicted),
    ];
    for (const { nested } of panels) if (nested) parts.push(await this.#nestedTests(model, nested));
    const searches = new Map(
      panels.flatMap(({ search }) => (search && this.#isWhole ? [[JSON.stringify(search), search]] : [])),
    );
    for (const search of searches.values())
      parts.push(this.part("selection", await selectionValues(engine, model, search)));
    return parts;
  }
}

export async function workScript(engine: Remote, language: Language, plans: Plan[], isWhole: boolean): Promise<string> {
  const script = new WorkScript(engine, language, isWhole);
  const parts = isWhole ? [script.part("helpers")] : [];
  for (const plan of plans) {
    if (isWhole) parts.push(script.reading(plan));
    if (isWhole || ["table", "split"].includes(plan.job.options.part)) parts.push(await script.preparing(plan));
    parts.push(...script.panels(plan.panels));
    for (const model of plan.models) {
      if (isFault(model)) parts.push(`# ${onOneLine(`${model.name} could not be fitted. ${model.fault}`)[language]}`);
      else parts.push(...(await script.model(model)));
    }
  }
  const draws = script.imports.has("import matplotlib.pyplot as plt");
  if (isWhole)
    return script.finish("# The work done in Chalkline's workbench.", ...parts, script.part("ending", { draws }));
  script.imports.clear();
  return script.finish("", ...parts);
}
