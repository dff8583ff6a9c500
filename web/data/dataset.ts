import type { Table } from "./table.ts";

/** A table with what a reader needs to know about it. */
export interface Dataset {
  title: string;
  credit: string;
  /** What the rows are, in the plural: "cars". */
  rowsAre: string;
  table: Table;
  /** The column that names each row. */
  namedBy?: string;
  units?: Record<string, string>;
  /** For a plot that starts empty: the reach of its axes, and the classes that can be drawn. */
  drawing?: { span: [number, number]; classes: string[] };
  /** Everyday words for the no and the yes of a question such as `mpg >= 23`. */
  answers?: Record<string, [no: string, yes: string]>;
}

/** A column's name for an axis. One whose unit is known is ours, and can be put in plain words. */
export function axisTitle(dataset: Dataset, column: string): string {
  const unit = dataset.units?.[column];
  return unit ? `${column.replace(new RegExp(`_${unit}$`), "").replaceAll("_", " ")} (${unit})` : column;
}
