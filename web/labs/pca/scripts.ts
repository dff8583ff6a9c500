import { rowsOf } from "../../code/rows.ts";
import type { Snippet } from "../../code/script.ts";
import type { Result } from "./compute.ts";
import type { LabContext } from "./options.ts";
import python from "./pca.py";
import r from "./pca.R";

export const scriptsOf = (
  { options: { angle, view } }: LabContext,
  { table, standardize, line, rebuilt }: Result,
): Snippet => ({
  templates: [{ r, python }],
  part: "pca",
  values: {
    rows: view === "digits" && rowsOf(table),
    names: table.columns.map(({ name }) => name),
    standardize,
    hasLine: !!line,
    angle,
    isRebuilt: !!rebuilt,
    k: rebuilt?.k,
  },
});
