// Each column's use, type, gaps and summary.
import { range } from "d3-array";
import { at } from "../../core/lists.ts";
import { type Setup, withTarget } from "../../data/setup.ts";
import { columnOf, isNumeric } from "../../data/table.ts";
import type { ColumnSummary } from "../../engine/core.ts";
import { grouped, short } from "../../text/numbers.ts";
import type { Cell, TextTable } from "../../view/blocks.ts";
import { type Analysis, leaksIn, unusedOf } from "../analysis.ts";
import type { LabContext } from "../options.ts";
import { changeSetup, menu } from "../part.ts";

const mostLabels = 4;

/** What a component or a cluster has learned is too long to read, so it is shown as it was typed. */
export const asShown = (rule: string, typed: string): string =>
  /\b(principal_component|k_means)\(/.test(typed) ? typed : rule;

export function summaryText({ spread, levels, counts, distinct }: ColumnSummary): string {
  if (spread) {
    const { least, lowerQuartile, median, upperQuartile, greatest, mean, sd } = spread;
    const [low, high] = [least, greatest].map((value) => short(value, 5));
    const quartiles = [lowerQuartile, median, upperQuartile].map((value) => short(value, 4)).join(", ");
    return `${low} to ${high}; quartiles ${quartiles}; mean ${short(Math.abs(mean) < 1e-12 * sd ? 0 : mean, 4)}, SD ${short(sd, 4)}`;
  }
  const order = range(levels.length);
  if (distinct > mostLabels) order.sort((a, b) => at(counts, b) - at(counts, a));
  const listed = order
    .slice(0, distinct > 50 ? 1 : mostLabels)
    .map((i) => `${levels[i]?.slice(0, 40)} (${grouped(at(counts, i))})`);
  return (
    listed.join(", ") + (distinct > listed.length ? ` and ${grouped(distinct - listed.length)} more` : "") ||
    "no values"
  );
}

const including = (list: string[] | undefined, name: string, isIn: boolean): string[] => [
  ...(list ?? []).filter((each) => each !== name),
  ...(isIn ? [name] : []),
];

export function setTarget(lab: LabContext, target: string): void {
  if (target) changeSetup(lab, (now) => withTarget(now, lab.data.uncoded, target), { threshold: null });
}

function without(setup: Setup, name: string): Setup {
  const { target, ...rest } = setup;
  return {
    ...(target === name ? rest : setup),
    derived: setup.derived?.filter((each) => each.name !== name) ?? [],
    categories: including(setup.categories, name, false),
  };
}

export function columnsTable(
  { data, target, features }: Analysis,
  summaries: ColumnSummary[],
  lab: LabContext | undefined,
): TextTable {
  const leaks = leaksIn(data);
  const use = (name: string): Cell => {
    if (name === target) return { strong: "the target" };
    if (leaks.includes(name)) return "gives it away";
    const value = features.includes(name) ? "feature" : "left out";
    const set = (to: string): unknown =>
      lab &&
      changeSetup(lab, (now) => ({ ...now, unused: including(now.unused ?? unusedOf(data), name, to !== "feature") }));
    return lab ? { content: menu(name, `Use of ${name}`, ["feature", "left out"], value, set) } : value;
  };
  const type = ({ name, distinct, spread }: ColumnSummary): Cell => {
    const value = spread ? "quantity" : distinct > 50 ? "text" : "category";
    if (!lab || distinct > 50 || !isNumeric(columnOf(data.uncoded, name))) return value;
    const set = (to: string): void =>
      changeSetup(lab, (now) => ({ ...now, categories: including(now.categories, name, to === "category") }));
    return { content: menu(name, `Type of ${name}`, ["quantity", "category"], value, set) };
  };
  const rows = summaries.map((summary) => {
    const { name, missing } = summary;
    const { rule, learns = "" } = data.setup?.derived?.find((each) => each.name === name) ?? {};
    const told = data.faults.get(name) ?? summaryText(summary);
    const remove = {
      label: "Remove",
      name: `Remove ${name}`,
      press: () => lab && changeSetup(lab, (now) => without(now, name)),
    };
    const cells: Cell[] = [
      name,
      use(name),
      type(summary),
      missing > 0 ? grouped(missing) : "",
      { content: rule ? [{ code: asShown(rule, learns) }, `: ${told}`] : told, wordy: true },
    ];
    return {
      isDerived: !!rule,
      cells:
        lab && data.setup?.derived?.length
          ? [...cells, rule ? { content: { id: name, label: "", kind: "buttons" as const, buttons: [remove] } } : ""]
          : cells,
    };
  });
  const head: Cell[] = ["Column", "Use", "Type", "Gaps", { content: "Summary", wordy: true }];
  // The newest column is the one to look at.
  return {
    caption: "The columns",
    head: rows[0]?.cells.length === head.length ? head : [...head, ""],
    rows: [...rows.filter(({ isDerived }) => isDerived).reverse(), ...rows.filter(({ isDerived }) => !isDerived)],
  };
}
