// What a new table's columns are for. It is asked here once, and holds in every lab.
import { censusOf, distinctIn } from "../../../data/census.ts";
import { type Setup, whyUnused, withTarget } from "../../../data/setup.ts";
import { type Column, rowCount, type Table } from "../../../data/table.ts";
import type { Field, Some } from "../../../view/blocks.ts";

const isCoded = (column: Column): boolean =>
  column.values instanceof Float64Array &&
  censusOf(column).distinct.every(Number.isInteger) &&
  distinctIn(column) <= Math.min(12, column.values.length / 3);

export class Roles {
  #setup: Setup = {};
  /** Those that look like no feature, and that the student wants all the same. */
  #wanted: string[] = [];
  #looks: { table: Table; coded: string[]; odd: [name: string, why: string][] } | undefined;
  readonly #redraw: () => void;

  constructor(redraw: () => void) {
    this.#redraw = redraw;
  }

  #looksOf(table: Table): { coded: string[]; odd: [name: string, why: string][] } {
    if (this.#looks?.table !== table)
      this.#looks = {
        table,
        coded: table.columns.filter(isCoded).map(({ name }) => name),
        odd: table.columns.flatMap((column) => {
          const why = whyUnused(column);
          return why ? [[column.name, why]] : [];
        }),
      };
    return this.#looks;
  }

  /** The columns may have been renamed since an answer was given. */
  setupOf(table: Table): Setup {
    const names = table.columns.map(({ name }) => name);
    const { target = "" } = this.#setup;
    const categories = this.#setup.categories?.filter((name) => names.includes(name)) ?? [];
    return {
      ...(names.includes(target) && { target }),
      ...(categories.length > 0 && { categories }),
      unused: this.#looksOf(table).odd.flatMap(([name]) => (this.#wanted.includes(name) ? [] : name)),
    };
  }

  fields(table: Table): Some<Field> {
    if (table.columns.length < 2 || rowCount(table) === 0) return [];
    const { coded, odd } = this.#looksOf(table);
    const { target = "", categories = [], unused = [] } = this.setupOf(table);
    const change = (setup: Setup): void => {
      this.#setup = setup;
      this.#redraw();
    };
    const including = (list: string[], name: string, isIn: boolean): string[] => [
      ...list.filter((each) => each !== name),
      ...(isIn ? [name] : []),
    ];
    const codes = [...new Set([...coded, ...categories])];
    return [
      {
        id: "target",
        label: "What do you want to predict?",
        kind: "choice",
        menu: true,
        choices: [
          { value: "", label: "I will decide later" },
          ...table.columns.map(({ name }) => ({ value: name, label: name })),
        ],
        value: target,
        set: (name) => change(name ? withTarget(this.#setup, table, name) : { categories }),
      },
      codes.length > 0 && {
        id: "categories",
        label: "Tick any numbers that are categories, not quantities",
        kind: "ticks",
        ticks: codes.map((name) => ({
          label: name,
          value: categories.includes(name),
          set: (isIn) => change({ ...this.#setup, categories: including(categories, name, isIn) }),
        })),
      },
      odd.length > 0 && {
        id: "unused",
        label: "Left out of the features",
        kind: "ticks",
        ticks: odd.map(([name, note]) => ({
          label: name,
          note,
          value: unused.includes(name),
          set: (isOut) => {
            this.#wanted = including(this.#wanted, name, !isOut);
            this.#redraw();
          },
        })),
      },
    ];
  }
}
