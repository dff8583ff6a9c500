import { type Setup, withTarget } from "../data/setup.ts";
import type { Field } from "../view/blocks.ts";
import { choicesOf, columnsHolding } from "./context.ts";
import type { Context } from "./lab.ts";

/** Asks what to predict, for as long as a student who brought a table in has not said. */
export function targetQuestion({ data, setUp }: Context): Field | false {
  const { setup, table } = data;
  const columns = columnsHolding(data, "anything").filter((name) => !setup?.unused?.includes(name));
  if (data.source.name !== "own" || !setup?.unused || setup.target !== undefined || columns.length < 4) return false;
  return {
    id: "predict",
    label: "What do you want to predict?",
    kind: "choice",
    menu: true,
    choices: [{ value: "", label: "Choose a column…" }, ...choicesOf(columns)],
    value: "",
    set: (target) => setUp((now): Setup => withTarget(now, table, target)),
  };
}
