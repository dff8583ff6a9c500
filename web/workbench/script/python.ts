// The workbench's work as one Python script. It leaves each model's training, cross-validated and test figure in `figures`.
import { list, numbers, pythonData, usualImports } from "../../code/python.ts";
import { lines, literal, paragraphs, script } from "../../code/text.ts";
import { at } from "../../core/lists.ts";
import { isFault } from "../../data/error.ts";
import { plainMissing } from "../../data/read/plain-csv.ts";
import type { Derived } from "../../data/setup.ts";
import { columnOf, isNumeric, labelsOf, pick, rowCount } from "../../data/table.ts";
import type { Metric, Spec } from "../../engine/core.ts";
import type { Remote } from "../../engine/remote.ts";
import { columnsFunction, pythonParts } from "../../export/python.ts";
import { columnsFor as columnsOfRule } from "../../lab/derived.ts";
import type { Data } from "../../lab/lab.ts";
import { learnerOf } from "../../learners/all.ts";
import { columnsFor } from "../assessment.ts";
import { conditionsOf } from "./conditions.ts";
import { comment, type Plan, type Planned, snippetsOf, unseenRemark } from "./plan.ts";
import { searchesOf } from "./search.ts";
import { pythonSearch } from "./search-python.ts";

const measures: Record<Metric, string> = {
  mse: "((p.y - p.answer) ** 2).mean()",
  rmse: "((p.y - p.answer) ** 2).mean() ** 0.5",
  mae: "abs(p.y - p.answer).mean()",
  r2: "1 - ((p.y - p.answer) ** 2).mean() / p.y.var(ddof=0) if p.y.nunique() > 1 else np.nan",
  "error-rate": "(p.answer != p.y).mean()",
  "balanced-error": "(p.answer != p.y).groupby(p.y).mean().mean()",
  auc: "(p.chance.rank()[p.y == 1].mean() - (p.y.sum() + 1) / 2) / (p.y == 0).sum() if p.y.nunique() > 1 else np.nan",
  "log-loss":
    "-np.log(np.maximum(np.where(p.y == 1, p.chance, 1 - p.chance), 1e-15)).mean() if p.chance.between(0, 1).all() else np.nan",
  precision: "p.y[p.answer == 1].mean()",
  recall: "p.answer[p.y == 1].mean()",
};

function reading({ source, file }: Plan): string {
  if (!file) return pythonData(source);
  const types = source.columns.map((column) => `${literal(column.name)}: ${isNumeric(column) ? "float" : "str"}`);
  return lines(
    comment(`Put ${file} beside this script.`),
    `types = {${list(types).slice(1, -1)}}`,
    `d = pd.read_csv(${literal(file)}, header=0, names=list(types), dtype=types, index_col=False, keep_default_na=False, na_values=${list(plainMissing.map(literal))}, float_precision="round_trip")`,
    `assert len(d) == ${rowCount(source)}, "These are not the rows that the script was made for"`,
  );
}

const column = (name: string): string => `d[${literal(name)}]`;

const spelledRule = (engine: Remote, { uncoded }: Data, rule: string): Promise<string> =>
  engine.pythonRule(columnsOfRule(uncoded, rule), rule);

async function valuesOf(engine: Remote, data: Data, { name, rule }: Derived): Promise<string> {
  const isTruth = columnOf(data.uncoded, name).levels?.join() === "FALSE,TRUE";
  return `${await spelledRule(engine, data, rule)}${isTruth ? '.map({False: "FALSE", True: "TRUE"})' : ""}`;
}

async function rederiving(engine: Remote, { folds = [], job }: Planned): Promise<string> {
  const { data } = job.analysis;
  const learning = folds[0]?.derived ?? [];
  if (learning.length === 0) return "train_without = lambda k: train";
  const steps = learning.map(async ({ name }, j) => {
    const rules = await Promise.all(folds.map(({ derived }) => valuesOf(engine, data, at(derived, j))));
    const asLabels = data.setup?.categories?.includes(name) ? '.map("{:.15g}".format, na_action="ignore")' : "";
    return lines(
      `    ${column(name)} = [\n${rules.map((rule) => `        lambda: ${rule},`).join("\n")}\n    ][k]()`,
      `    rows[${literal(name)}] = ${column(name)}${asLabels}`,
    );
  });
  return lines(
    "def train_without(k):",
    '    """What a derived column learns, each fold has learned from its own training rows."""',
    "    d, rows = untyped.loc[train.index].copy(), train.copy()",
    ...(await Promise.all(steps)),
    "    return rows\n",
  );
}

async function preparing(engine: Remote, plan: Plan, isWhole: boolean): Promise<string> {
  const { analysis, options } = plan.job;
  const { data, target, test, folds, obstacle, classes } = analysis;
  const spelled = (rule: string): Promise<string> => spelledRule(engine, data, rule);
  const { filter, condition } = await conditionsOf(engine, plan.job);
  const derived = plan.derived.map(async (each) => `${column(each.name)} = ${await valuesOf(engine, data, each)}`);
  const coded = data.table.columns.filter((each) => !isNumeric(each) && isNumeric(columnOf(data.uncoded, each.name)));
  const inPython = (values: ArrayLike<number>): string => (isWhole ? numbers(values) : "[...]");
  return paragraphs(
    lines(
      ...(await Promise.all(derived)),
      `is_kept = ${filter ? `${await spelled(filter)} == 1` : "pd.Series(True, d.index)"}`,
      !obstacle &&
        (condition
          ? `is_train = ${await spelled(condition)}`
          : `is_train = ~d.index.isin(${test ? inPython(test.positions) : "[]"})`),
      isWhole && analysis.learning.length > 0 && "untyped = d.copy()",
      ...coded.map(
        (each) =>
          `${column(each.name)} = ${column(each.name)}.map({${list(labelsOf(each).map((label) => `${label}: ${literal(label)}`)).slice(1, -1)}})`,
      ),
      "table = d[is_kept]",
    ),
    obstacle || target === undefined
      ? "train = table"
      : lines(
          `target, classes = ${literal(target)}, ${list([...new Set([...classes, ...(classes.length > 0 ? labelsOf(columnOf(data.table, target)) : [])])].map(literal))}`,
          "train = d[is_kept & d[target].notna() & (is_train == 1)]",
          test && "test = d[is_kept & d[target].notna() & (is_train == 0)]",
          isWhole &&
            `fold = ${options.leaveOneOut ? "np.arange(len(train))" : `np.array(${inPython(folds)})`}  # as Chalkline dealt them`,
        ),
  );
}

const helpers = lines(
  "def usable(rows, train, names=None):",
  '    """The rows that a model can use. Any gap is filled from the training rows alone."""',
  "    names = names or used",
  '    usual = lambda known: known.median() if known.dtype.kind == "f" else "missing" if gaps == "label" else known.mode().iloc[0]',
  '    return rows[names].fillna({name: usual(train[name]) for name in names if gaps != "drop" and name != target}).dropna()\n',
  "def truth(rows):",
  '    """The target, with classes as 0, 1, ..."""',
  "    return rows[target].map(classes.index).astype(int) if classes else rows[target]\n",
  "def predictions(guess, columns, train, rows):",
  "    rows, train = usable(rows, train), usable(train, train)",
  "    if len(rows) == 0: return None",
  "    both = columns(pd.concat([train, rows], ignore_index=True))",
  "    with warnings.catch_warnings():",
  '        warnings.simplefilter("ignore")',
  "        answer, chance = guess(both[:len(train)], truth(train).reset_index(drop=True), both[len(train):])",
  '    return pd.DataFrame({"y": truth(rows).values, "answer": np.asarray(answer), "chance": np.asarray(chance, float)})\n',
  "def hold_out(guess, change=lambda rows: rows):",
  "    one = lambda k, rows: predictions(guess, columns_without(k), rows[fold != k], change(rows[fold == k]))",
  "    each = {k: one(k, train_without(k)) for k in np.unique(fold)}",
  "    return pd.concat([made.assign(fold=k) for k, made in each.items() if made is not None], ignore_index=True)\n",
  "def cross_validated(guess, change=lambda rows: rows, held_out=None):",
  "    held_out = hold_out(guess, change) if held_out is None else held_out",
  '    each = pd.Series([measure(made) for _, made in held_out.groupby("fold")])',
  "    return measure(held_out) if is_pooled else each.mean(), each.sem()\n",
  "def thresholds(p):",
  '    return pd.DataFrame({"cut": cut, "flagged": (p.chance >= cut).mean(), "recall": (p.chance[p.y == 1] >= cut).mean(),',
  '        "false_alarms": (p.chance[p.y != 1] >= cut).mean(), "precision": p.y[p.chance >= cut].mean()} for cut in [np.inf, *np.unique(p.chance)[::-1]])\n',
  "figures = []",
);

async function nestedTests(engine: Remote, { job }: Planned, specs: Spec[]): Promise<string> {
  const { analysis, options } = job;
  const names = [...new Set(specs.flatMap((spec) => columnsFor(analysis, spec)))];
  const designs = await Promise.all(
    specs.map(({ formula }) => engine.pythonFormula(pick(analysis.train.table, ...names), formula, true)),
  );
  const isLinear = analysis.classes.length === 0;
  return lines(
    `shared, fits = ${options.gaps !== "drop" ? `usable(train, train, ${list(names.map(literal))})` : `train[${list(names.map(literal))}].dropna()`}, []`,
    ...designs.map(
      ({ columns }) =>
        `${columnsFunction("step", columns, true)}fits.append(sm.${isLinear ? "OLS" : "MNLogit"}(truth(shared), step(shared)).fit(${isLinear ? "" : "disp=False"}))`,
    ),
    isLinear
      ? "print(sm.stats.anova_lm(*fits))"
      : "for small, large in zip(fits, fits[1:]):\n    fall = 2 * (large.llf - small.llf)\n    print(fall, chi2.sf(fall, small.df_resid - large.df_resid))",
  );
}

async function modelling(engine: Remote, model: Planned, isWhole: boolean, imports: Set<string>): Promise<string> {
  const { name, fitted, folds, metric, hasUnseen, isTested, panels, job } = model;
  const { design, fitting, guess, imports: own } = await pythonParts(engine, fitted);
  const tests = await Promise.all(panels.flatMap(({ nested }) => (nested ? nestedTests(engine, model, nested) : [])));
  for (const line of [
    ...own,
    ...(tests.length > 0 ? ["import statsmodels.api as sm", "from scipy.stats import chi2"] : []),
  ])
    imports.add(line);
  const used = list(fitted.table.columns.map((each) => literal(each.name)));
  const searches = isWhole ? await searchesOf(engine, model) : [];
  const extras = [...snippetsOf(panels, "python"), ...tests, ...searches.map(pythonSearch)];
  if (!isWhole) return paragraphs(comment(name), `d = train[${used}].dropna()`, design, fitting, ...extras);
  const ofFolds = await Promise.all(
    (folds ?? []).map(async (each, k) =>
      columnsFunction(`columns_${k}`, (await pythonParts(engine, each)).columns, learnerOf(fitted.fit).hasDummies),
    ),
  );
  const isValidated = !hasUnseen.validated;
  const parts = [
    "measure(on_training)",
    isValidated && "*cross_validated(guess, held_out=held_out)",
    isTested && !hasUnseen.test && "measure(on_test)",
  ];
  return paragraphs(
    comment(`---- ${name} ----`),
    lines(`used, gaps = ${used}, "${job.options.gaps}"`, "d = usable(train, train)"),
    design,
    fitting,
    guess,
    folds && lines("# What the formula learns, each fold has learned from its own training rows.", ...ofFolds),
    await rederiving(engine, model),
    lines(
      `columns_without = lambda k: ${folds ? `${list(folds.map((_, k) => `columns_${k}`))}[k]` : "columns"}`,
      `measure = lambda p: ${measures[metric]}`,
      `is_pooled = ${model.isPooled ? "True" : "False"}`,
      "on_training = predictions(guess, columns, train, train)",
      isValidated ? "held_out = hold_out(guess)" : unseenRemark("held-out rows"),
      isTested && (hasUnseen.test ? unseenRemark("test rows") : "on_test = predictions(guess, columns, train, test)"),
      `figures.append([${parts.filter(Boolean).join(", ")}])`,
      `print(${literal(name)}, ${literal(["training", isValidated && "validated, SE", isTested && !hasUnseen.test && "test"].filter(Boolean).join(", "))}, np.array(figures[-1]))`,
    ),
    ...extras.filter(
      (code) =>
        (isValidated || !/held_out|cross_validated/.test(code)) && !(hasUnseen.test && code.includes("on_test")),
    ),
  );
}

export async function pythonScriptOf(engine: Remote, plans: Plan[], isWhole: boolean): Promise<string> {
  const [parts, imports] = [[] as string[], new Set(["import warnings", usualImports])];
  for (const plan of plans) {
    if (isWhole) parts.push(comment("---- The rows ----"), reading(plan));
    if (isWhole || ["table", "split"].includes(plan.job.options.part))
      parts.push(await preparing(engine, plan, isWhole));
    parts.push(...snippetsOf(plan.panels, "python"));
    for (const model of plan.models)
      parts.push(
        isFault(model)
          ? comment(`${model.name} could not be fitted. ${model.fault}`)
          : await modelling(engine, model, isWhole, imports),
      );
  }
  const draws = parts.some((part) => /\bplt\.|\.(plot|hist|boxplot)\b/.test(part));
  if (draws) imports.add("import matplotlib.pyplot as plt");
  return isWhole
    ? script(lines("# The work done in Chalkline's workbench.", ...imports), helpers, ...parts, draws && "plt.show()")
    : script(...parts);
}
