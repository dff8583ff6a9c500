// The 2 × 2 table that is typed into.
import { at } from "../../core/lists.ts";
import type { View } from "../../lab/view.ts";
import { figure, short } from "../../text/numbers.ts";
import type { Cell, Field, Section } from "../../view/blocks.ts";
import { type CountsResult, largestCount, type Result, type TableResult } from "./compute.ts";
import type { LabContext } from "./options.ts";
import * as words from "./words.ts";

type Counted = CountsResult | TableResult;

export const countAt = ({ stored, order }: Counted, cell: number): number => at(stored, at(order, cell));

/** `change` is given the counts as the scene has them now, in the order shown. */
export function setCells(
  lab: LabContext,
  { stored, order }: Counted,
  change: (counts: number[]) => Record<number, number>,
): void {
  lab.set((now) => {
    const counts = now.counts ?? stored;
    const changes = change(order.map((place) => at(counts, place)));
    return { counts: counts.map((count, place) => changes[order.indexOf(place)] ?? count) };
  });
}

export function countsPanel(lab: LabContext, result: Counted): Section {
  const { groups, outcomes } = result;
  const input = (cell: number): Cell => ({
    term: `cell${cell}`,
    content: {
      id: `cell${cell}`,
      kind: "number",
      label: `${groups[Math.floor(cell / 2)]}, ${outcomes[cell % 2]}`,
      min: 0,
      max: largestCount,
      step: 1,
      value: countAt(result, cell),
      set: (count) => setCells(lab, result, () => ({ [cell]: count })),
    },
  });
  const head = (outcome: number): Cell => ({ content: at(outcomes, outcome), ink: outcome, symbol: "area" });
  const rows = (["baseline", "compared"] as const).map((group, g) => ({
    cells: [
      g === 0 ? `${groups[g]} (baseline)` : at(groups, g),
      input(2 * g + 1),
      input(2 * g),
      short(countAt(result, 2 * g) + countAt(result, 2 * g + 1)),
      { content: figure(result.view === "table" ? result.odds[group].odds : undefined, 3), term: `odds${g}` },
    ],
  }));
  return {
    id: "counts",
    title: "The counts (type to change them)",
    blocks: [{ table: { caption: "The 2 × 2 table", head: ["", head(1), head(0), "total", "odds"], rows } }],
  };
}

/** The boxes stay where they are, so that typing can go on. */
export function countsView(lab: LabContext, result: CountsResult): View {
  const empty = result.groups.filter((_, g) => countAt(result, 2 * g) + countAt(result, 2 * g + 1) === 0);
  return {
    layout: "pair",
    stage: [
      { id: "nobody", title: "No odds yet", blocks: [{ text: words.nobodyIn(empty) }] },
      countsPanel(lab, result),
    ],
    withoutData: true,
  };
}

/** For a table of the student's own counts, which are about something else. */
export function nameFields(lab: LabContext, { group, event }: Result): Field[] {
  const usual = [...group.named, ...event.named];
  return (["First group", "Second group", "Other outcome", "Event"] as const).map((label, k) => ({
    id: `name${k}`,
    label,
    kind: "text",
    half: true,
    value: lab.options.names[k] || at(usual, k),
    set: (name) => lab.set(({ names }) => ({ names: names.with(k, name.slice(0, 60)) })),
  }));
}
