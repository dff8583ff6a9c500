// Derived columns, conditions and categories, as statements. Python's come from the engine, which translates the R.
import type { Values } from "../../code/script.ts";
import { asCode, joined, type Language, quoted, written } from "../../code/values.ts";
import { at } from "../../core/lists.ts";
import type { Derived } from "../../data/setup.ts";
import { type Column, columnOf, isNumeric, labelsOf } from "../../data/table.ts";
import { rName } from "../../engine/formulas.ts";
import type { Remote } from "../../engine/remote.ts";
import { columnsFor } from "../../lab/derived.ts";
import type { Data } from "../../lab/lab.ts";
import { isTruths, type Plan, type Planned } from "./plan.ts";

interface Dialect {
  expression(engine: Remote, data: Data, rule: string): Promise<string>;
  deriving(engine: Remote, data: Data, derived: Derived[]): Promise<string[]>;
  /** Gives the categories their type. */
  typing(data: Data, target: string | undefined): string[];
  /** In fold `k`, the column is made by the k-th of the `rules`. */
  rederiving(engine: Remote, data: Data, name: string, rules: Derived[]): Promise<string>;
}

const inR = (name: string): string => `d$${rName(name)}`;
const inPython = (name: string): string => `d[${quoted(name)}]`;
const isCoded = ({ uncoded }: Data, column: Column): boolean =>
  !isNumeric(column) && isNumeric(columnOf(uncoded, column.name));

const r: Dialect = {
  expression: async (_, __, rule) => rule,
  deriving: async (_, { uncoded }, derived) => [
    ...uncoded.columns
      .filter((column) => isTruths(column) && !derived.some(({ name }) => name === column.name))
      .map(({ name }) => `${inR(name)} <- as.logical(${inR(name)})`),
    ...derived.map(({ name, rule }) => `${inR(name)} <- with(d, ${rule})`),
  ],
  typing: (data, target) =>
    data.table.columns.flatMap((column) => {
      if (isNumeric(column) || (isTruths(column) && column.name !== target)) return [];
      const levels = isCoded(data, column) || labelsOf(column).length > 50 ? "" : `, ${written("r", labelsOf(column))}`;
      return `${inR(column.name)} <- factor(${inR(column.name)}${levels})`;
    }),
  async rederiving(_, { table }, name, rules) {
    const own = columnOf(table, name);
    const made = `with(d, switch(k,\n    ${rules.map(({ rule }) => rule).join(",\n    ")}))`;
    return `  ${inR(name)} <- ${made}\n  train$${rName(name)} <- ${isNumeric(own) || isTruths(own) ? inR(name) : `factor(${inR(name)})`}`;
  },
};

async function pythonValues(engine: Remote, data: Data, { name, rule }: Derived): Promise<string> {
  const isTruth = columnOf(data.uncoded, name).levels?.join() === "FALSE,TRUE";
  return `${await python.expression(engine, data, rule)}${isTruth ? '.map({False: "FALSE", True: "TRUE"})' : ""}`;
}

const python: Dialect = {
  expression: (engine, { uncoded }, rule) => engine.pythonRule(columnsFor(uncoded, rule), rule),
  deriving: (engine, data, derived) =>
    Promise.all(derived.map(async (each) => `${inPython(each.name)} = ${await pythonValues(engine, data, each)}`)),
  typing: (data) =>
    data.table.columns
      .filter((column) => isCoded(data, column))
      .map((column) => {
        const pairs = labelsOf(column).map((label) => `${label}: ${quoted(label)}`);
        return `${inPython(column.name)} = ${inPython(column.name)}.map({${joined(pairs, "    ")}})`;
      }),
  async rederiving(engine, data, name, rules) {
    const each = await Promise.all(
      rules.map(async (rule) => `        lambda: ${await pythonValues(engine, data, rule)},\n`),
    );
    const asLabels = data.setup?.categories?.includes(name) ? '.map("{:.15g}".format, na_action="ignore")' : "";
    return `    ${inPython(name)} = [\n${each.join("")}    ][k]()\n    rows[${quoted(name)}] = ${inPython(name)}${asLabels}`;
  },
};

const dialects = { r, python };

export async function rulesOf(engine: Remote, language: Language, { job, derived }: Plan): Promise<Values> {
  const [dialect, { options }, { data, obstacle, target }] = [dialects[language], job, job.analysis];
  const spelled = async (text: string, isInForce: boolean): Promise<Values[string]> =>
    isInForce &&
    text.trim() !== "" &&
    asCode(await dialect.expression(engine, data, await engine.frozenRule(columnsFor(data.uncoded, text), text)));
  return {
    deriving: asCode((await dialect.deriving(engine, data, derived)).join("\n")),
    typing: asCode(dialect.typing(data, target).join("\n")),
    filter: await spelled(options.filter, obstacle?.option !== "filter"),
    condition: await spelled(options.condition, !obstacle && options.split === "condition"),
  };
}

/** The columns that learn from the rows, as each fold has learned them. */
export async function rederivingOf(
  engine: Remote,
  language: Language,
  { folds = [], job }: Planned,
): Promise<Values[string]> {
  const steps = (folds[0]?.derived ?? []).map(({ name }, j) =>
    dialects[language].rederiving(
      engine,
      job.analysis.data,
      name,
      folds.map(({ derived }) => at(derived, j)),
    ),
  );
  return steps.length > 0 && asCode((await Promise.all(steps)).join("\n"));
}
