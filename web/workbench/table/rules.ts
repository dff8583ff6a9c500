// The menus that write a derived column's rule.
import type { Table } from "../../data/table.ts";
import type { ColumnSummary } from "../../engine/core.ts";
import { rName } from "../../engine/formulas.ts";
import type { Draft } from "../options.ts";

interface Recipe {
  label: string;
  takes: "numbers" | "two numbers" | "labels" | "anything" | "every number" | "nothing";
  name(first: string, second: string): string;
  /** The columns are as R writes them. `summary` is of the first, on the training rows. */
  rule(first: string, second: string, summary: ColumnSummary | undefined): string;
}

export const recipes: Record<string, Recipe> = {
  none: { label: "Choose how…", takes: "nothing", name: () => "", rule: () => "" },
  log: {
    label: "The logarithm",
    takes: "numbers",
    name: (x) => `log_${x}`,
    rule: (x, _, summary) => (summary?.spread?.least === 0 ? `log(${x} + 1)` : `log(${x})`),
  },
  square: { label: "The square", takes: "numbers", name: (x) => `${x}_squared`, rule: (x) => `${x}^2` },
  product: {
    label: "A product",
    takes: "two numbers",
    name: (x, y) => `${x}_times_${y}`,
    rule: (x, y) => `${x} * ${y}`,
  },
  sum: { label: "A sum", takes: "two numbers", name: (x, y) => `${x}_plus_${y}`, rule: (x, y) => `${x} + ${y}` },
  ratio: { label: "A ratio", takes: "two numbers", name: (x, y) => `${x}_per_${y}`, rule: (x, y) => `${x} / ${y}` },
  bins: {
    label: "Bins",
    takes: "numbers",
    name: (x) => `${x}_bin`,
    rule: (x) => `cut(${x}, unique(c(-Inf, quantile(${x}, 0.25), median(${x}), quantile(${x}, 0.75), Inf)))`,
  },
  median: {
    label: "Is it above the median?",
    takes: "numbers",
    name: (x) => `high_${x}`,
    rule: (x) => `${x} > median(${x})`,
  },
  merge: {
    label: "Rare labels merged",
    takes: "labels",
    name: (x) => `${x}_merged`,
    rule: (x) => `fct_lump_prop(${x}, 0.03)`,
  },
  missing: { label: "Is it missing?", takes: "anything", name: (x) => `no_${x}`, rule: (x) => `is.na(${x})` },
  letter: { label: "The first letter", takes: "labels", name: (x) => `${x}_letter`, rule: (x) => `substr(${x}, 1, 1)` },
  between: {
    label: "The text between , and .",
    takes: "labels",
    name: (x) => `${x}_part`,
    rule: (x) => `sub("^[^,]*, *([^.]*)[.].*$", "\\\\1", ${x})`,
  },
  component: {
    label: "A principal component",
    takes: "every number",
    name: () => "component_1",
    rule: (all) => `principal_component(1, ${all})`,
  },
  cluster: {
    label: "A cluster, by k-means",
    takes: "every number",
    name: () => "cluster",
    rule: (all) => `k_means(3, ${all})`,
  },
  typed: { label: "An R expression", takes: "nothing", name: () => "new", rule: () => "" },
};

export const recipeOf = ({ how }: Draft): Recipe =>
  (Object.hasOwn(recipes, how) ? recipes[how] : recipes.typed) as Recipe;

/** The columns that a draft's recipe can take. */
export function candidatesFor(draft: Draft, { columns }: Table): string[] {
  const { takes } = recipeOf(draft);
  const suits = (isNumbers: boolean): boolean =>
    takes === "anything" || (takes !== "nothing" && takes !== "every number" && isNumbers === (takes !== "labels"));
  return columns.filter(({ values }) => suits(values instanceof Float64Array)).map(({ name }) => name);
}

export interface Choices {
  /** The columns that come first. */
  preferred: string[];
  derived: string[];
}

/** With whatever has not been chosen or typed filled in. */
export function completed(
  draft: Draft,
  table: Table,
  summaries: ColumnSummary[],
  { preferred, derived }: Choices,
): Required<Draft> {
  const candidates = candidatesFor(draft, table);
  const isAtFault = (name: string): boolean =>
    draft.how === "log" && (summaries.find((each) => each.name === name)?.spread?.least ?? 0) < 0;
  const ordered = [...candidates.filter((name) => preferred.includes(name) && !isAtFault(name)), ...candidates];
  const first = candidates.find((name) => name === draft.first) ?? ordered[0] ?? "";
  const second = candidates.find((name) => name === draft.second) ?? ordered[1] ?? first;
  const recipe = recipeOf(draft);
  if (recipe.takes === "every number") {
    const numbers = table.columns.filter(
      ({ name, values }) => values instanceof Float64Array && preferred.includes(name) && !derived.includes(name),
    );
    const rule = draft.rule ?? recipe.rule(numbers.map(({ name }) => rName(name)).join(", "), "", undefined);
    const which = /^principal_component\((\d+)/.exec(rule)?.[1];
    return {
      how: draft.how,
      first,
      second,
      name: draft.name ?? (which ? `component_${which}` : recipe.name("", "")),
      rule,
    };
  }
  const rule = first
    ? recipe.rule(
        rName(first),
        rName(second),
        summaries.find(({ name }) => name === first),
      )
    : "";
  return { how: draft.how, first, second, name: draft.name ?? recipe.name(first, second), rule: draft.rule ?? rule };
}
