import { distinctIn } from "../../data/census.ts";
import { attempt, isFault } from "../../data/error.ts";
import { columnOf, isNumeric } from "../../data/table.ts";
import { buttons } from "../../labs/kit/controls/fields.ts";
import type { Analysis } from "../analysis.ts";
import type { Job } from "../assessment.ts";
import { faultPanel, menu, type Part } from "../part.ts";
import { type Chosen, charts, perPage } from "./charts.ts";

type Menus = Partial<Record<keyof Chosen, string[]>>;

/** For each column that a chart takes, those that would do, with the likeliest first. */
function menusOf({ analysis, options: { chart } }: Job): Menus {
  const { train, target, features, classes } = analysis;
  const all = [...new Set([...features, ...train.table.columns.map(({ name }) => name)])];
  const numbers = all.filter((name) => isNumeric(columnOf(train.table, name)));
  const few = fewValued(analysis, all);
  const labels = few.filter((name) => !numbers.includes(name));
  const by = (names: string[]): string[] => [
    ...new Set([classes.length > 0 && target && names.includes(target) ? target : "", "", ...names]),
  ];
  const targetFirst = (names: string[]): string[] => [
    ...new Set([...names.filter((name) => name === target), ...names]),
  ];
  return {
    target: {},
    correlations: {},
    histogram: { x: targetFirst(numbers), group: by(few) },
    boxes: { x: targetFirst(numbers), group: classes.length > 0 ? by(few) : [...new Set([...labels, ...few, ""])] },
    counts: { x: [...new Set([...labels, ...few])], group: by(few) },
    scatter: {
      x: [...new Set([...numbers, ...labels])],
      y: targetFirst([...numbers.slice(1), ...numbers.slice(0, 1)]).concat(labels),
      group: by(labels),
    },
  }[chart];
}

const counted = new WeakMap<Analysis, string[]>();

function fewValued(analysis: Analysis, names: string[]): string[] {
  const few = counted.get(analysis) ?? names.filter((name) => distinctIn(columnOf(analysis.train.table, name)) <= 60);
  counted.set(analysis, few);
  return few;
}

function chosenOf(job: Job): Chosen {
  const menus = menusOf(job);
  const one = (key: keyof Chosen): string =>
    menus[key]?.find((name) => name === job.options[key]) ?? menus[key]?.[0] ?? "";
  return { x: one("x"), y: one("y"), group: one("group") };
}

export const explore: Part = {
  tryThis: "Look before you fit. Any test rows are left out of these pictures.",

  controls(lab, job) {
    const { chart, page } = lab.options;
    const [menus, chosen] = [menusOf(job), chosenOf(job)];
    const pages = Math.ceil(job.analysis.features.length / perPage);
    const turn = (label: string, by: number) => ({
      label,
      disabled: Math.min(page, pages) + by < 1 || page + by > pages,
      press: () => lab.set((now) => ({ page: Math.max(1, Math.min(pages, Math.min(now.page, pages) + by)) })),
    });
    return [
      lab.field("chart"),
      ...(["x", "y", "group"] as const).map(
        (key) =>
          menus[key] && menu(key, lab.field(key).label, menus[key], chosen[key], (name) => lab.set({ [key]: name })),
      ),
      chart === "histogram" && lab.field("bins"),
      chart === "target" && pages > 1 && buttons("page", [turn("Earlier", -1), turn("Later", 1)], "Features"),
    ];
  },

  async study(engine, job) {
    const { analysis, options } = job;
    const menus = menusOf(job);
    const lack =
      options.chart === "target" && !analysis.target
        ? "Say which column to predict, in Table."
        : (menus.x?.length === 0 || menus.y?.length === 0) && "The table has no column that suits this chart.";
    const panels = lack
      ? { fault: lack }
      : await attempt(charts[options.chart](engine, analysis, chosenOf(job), options));
    return () => (isFault(panels) ? [faultPanel("chart", "There is nothing to draw", panels)] : panels);
  },
};
