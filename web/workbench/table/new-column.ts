// Deriving a column: the menus, a look at what it would hold, and adding it.
import { distinctIn } from "../../data/census.ts";
import { attempt, ChalklineError, type Fault, isFault } from "../../data/error.ts";
import type { Derived } from "../../data/setup.ts";
import { isNumeric, takeRows } from "../../data/table.ts";
import type { ColumnSummary } from "../../engine/core.ts";
import { tokensOf } from "../../engine/formulas.ts";
import type { Remote } from "../../engine/remote.ts";
import { columnBy, columnsFor } from "../../lab/derived.ts";
import { buttons } from "../../labs/kit/controls/fields.ts";
import type { Block, Field, Some } from "../../view/blocks.ts";
import { type Analysis, analysisOf } from "../analysis.ts";
import type { Draft, LabContext } from "../options.ts";
import { changeSetup, menu } from "../part.ts";
import { asShown, summaryText } from "./columns.ts";
import { type Choices, candidatesFor, completed, recipeOf, recipes } from "./rules.ts";

export interface Trial {
  summaries: ColumnSummary[];
  made: { rule: string; holds: Derived["holds"]; summary: ColumnSummary } | Fault | undefined;
}

/** Features, but for codes, which are numbers only in name. */
const preferredIn = ({ features, data }: Analysis): Choices => ({
  preferred: features.filter((name) => !data.setup?.categories?.includes(name)),
  derived: data.setup?.derived?.map(({ name }) => name) ?? [],
});

/** A median or the like is taken from the training rows, and written into the rule. */
export async function tryDraft(engine: Remote, analysis: Analysis, draft: Draft): Promise<Trial> {
  const { data, train, kept } = analysis;
  const summaries = await analysis.figures.answer(["summaries of training rows"], () =>
    engine.summarize(takeRows(data.uncoded, train.positions)),
  );
  const typed = completed(draft, data.uncoded, summaries, preferredIn(analysis)).rule;
  const work = async (): Promise<Trial["made"]> => {
    const rule = await engine.frozenRule(takeRows(columnsFor(data.uncoded, typed), train.positions), typed);
    const column = await columnBy(engine, data.uncoded, "", rule);
    const [summary] = (await engine.summarize(takeRows({ columns: [column] }, kept.positions))) as [ColumnSummary];
    return {
      rule,
      summary,
      holds: `${distinctIn(column) === 2 ? "two " : ""}${isNumeric(column) ? "numbers" : "labels"}`,
    };
  };
  return {
    summaries,
    made: typed.trim() ? await analysis.figures.answer(["draft", typed], () => attempt(work())) : undefined,
  };
}

const wordsIn = (rule: string): string =>
  tokensOf(rule)
    .flatMap(({ text, name }) => name ?? (/^\p{L}/u.test(text) ? text : []))
    .join();

/** A rule loses a function's name when a statistic in it becomes a number, and gains one when cut() is given its breaks. */
const hasLearned = (typed: string, frozen: string): boolean => wordsIn(typed) !== wordsIn(frozen);

function add(lab: LabContext): void {
  lab.perform(async (engine, { data, options }) => {
    const analysis = await analysisOf(engine, data, options);
    const { summaries, made } = await tryDraft(engine, analysis, options.draft);
    const draft = completed(options.draft, data.uncoded, summaries, preferredIn(analysis));
    const name = draft.name.trim();
    if (!made || !name) throw new ChalklineError("option", "A new column needs a name and a rule.");
    if (isFault(made)) return;
    if (data.table.columns.some((column) => column.name === name))
      throw new ChalklineError("option", `There is a column called “${name}” already. Give the new one another name.`);
    if ((data.setup?.derived?.length ?? 0) >= 100)
      throw new ChalklineError("limit", "A table may have 100 derived columns.");
    const fresh = {
      name,
      rule: made.rule,
      holds: made.holds,
      ...(hasLearned(draft.rule, made.rule) && { learns: draft.rule }),
    };
    changeSetup(
      lab,
      (now) => ({ ...now, derived: [...(now.derived ?? []).filter((each) => each.name !== name), fresh] }),
      { draft: { how: "typed" } },
    );
  });
}

export function newColumn(lab: LabContext, analysis: Analysis, { summaries, made }: Trial): Some<Block> {
  const { uncoded } = analysis.data;
  const draft = completed(lab.options.draft, uncoded, summaries, preferredIn(analysis));
  const [candidates, { takes }] = [candidatesFor(draft, uncoded), recipeOf(draft)];
  const choose = (changes: Partial<Draft>): void =>
    lab.set(({ draft: { name: _, rule: __, ...chosen } }) => ({ draft: { ...chosen, ...changes } }));
  const typed = (key: "name" | "rule") => (text: string) =>
    lab.set((now) => ({ draft: { ...now.draft, [key]: text } }));
  const choices = Object.entries(recipes).map(([value, { label }]) => ({ value, label }));
  const how: Field = {
    id: "how",
    label: "Derive a new column",
    kind: "choice",
    menu: true,
    choices,
    value: draft.how,
    set: (value) => choose({ how: value }),
  };
  if (draft.how === "none") return [{ fields: [how] }];
  const rule: Field = {
    id: "rule",
    label: "Its rule, in R",
    kind: "text",
    isLive: true,
    long: "code",
    example: 'a / b, or ifelse(a > 0, "up", "down")',
    value: draft.rule,
    set: typed("rule"),
  };
  return [
    {
      fields: [
        how,
        candidates.length > 0 && {
          ...menu("first", "Of", candidates, draft.first, (first) => choose({ first })),
          half: true,
        },
        candidates.length > 0 &&
          takes === "two numbers" && {
            ...menu("second", "And", candidates, draft.second, (second) => choose({ second })),
            half: true,
          },
        {
          id: "name",
          label: "Call it",
          half: takes !== "two numbers",
          kind: "text",
          isLive: true,
          value: draft.name,
          set: typed("name"),
        },
        rule,
        buttons("add", [{ label: "Add the column", primary: true, press: () => add(lab) }]),
      ],
    },
    made &&
      (isFault(made)
        ? { notice: { tone: "warn", text: made.fault } }
        : {
            aside: [
              hasLearned(draft.rule, made.rule) ? { code: asShown(made.rule, draft.rule) } : "That",
              ` gives ${summaryText(made.summary)}${made.summary.missing ? `; missing in ${made.summary.missing}` : ""}.`,
            ],
          }),
    !!made &&
      !isFault(made) &&
      hasLearned(draft.rule, made.rule) && {
        aside: "As a feature, it learns this from the training rows alone, and again in each fold.",
      },
  ];
}
