// What a lab's view is given: its inputs, its actions, and the controls that its options declare.
import type { OwnSource } from "../data/own.ts";
import { keyOf, type SourceName, sourceTitle } from "../data/sources.ts";
import { isNumeric } from "../data/table.ts";
import type { Choice, Declarations, Option } from "../scene/options.ts";
import { offeredData } from "../scene/scene.ts";
import type { Field } from "../view/blocks.ts";
import type { Actions, Context, Data, Inputs, Lab } from "./lab.ts";

export const choicesOf = (values: string[]): Choice[] => values.map((value) => ({ value, label: value }));

export function columnsHolding(data: Data, holding: "numbers" | "categories" | "anything"): string[] {
  return data.table.columns
    .filter((column) => column.name !== data.namedBy)
    .filter((column) => holding === "anything" || isNumeric(column) === (holding === "numbers"))
    .map(({ name }) => name);
}

export function contextFor(
  lab: Lab,
  inputs: Inputs<Declarations>,
  actions: Actions<Declarations>,
  tables: OwnSource[] = [],
  linksFor: Context["linksFor"] = () => [],
): Context {
  return {
    ...inputs,
    ...actions,
    linksFor,
    field(name, overrides) {
      const { label, control } = lab.options[name] as Option<unknown>;
      const input =
        control.kind === "column"
          ? { kind: "choice", menu: true, half: true, choices: choicesOf(columnsHolding(inputs.data, control.holding)) }
          : control;
      const set = (value: unknown): void => actions.set({ [name]: value });
      return { id: name, label, value: inputs.options[name], set, ...input, ...overrides } as Field;
    },
    dataField: (only = offeredData(lab)) => ({
      id: "data",
      label: "Data",
      kind: "choice",
      menu: true,
      choices: [
        ...tables.map((table) => ({ value: keyOf(table), label: table.title })),
        ...only.map((value) => ({ value, label: sourceTitle(value) })),
      ],
      value: keyOf(inputs.data.source),
      set: (key) => actions.useData(tables.find((table) => keyOf(table) === key) ?? { name: key as SourceName }),
    }),
  };
}
