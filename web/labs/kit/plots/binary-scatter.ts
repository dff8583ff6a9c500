import { at } from "../../../core/lists.ts";
import { axisTitle } from "../../../data/dataset.ts";
import type { Cells } from "../../../data/edits.ts";
import { columnOf, numbersOf, rowCount } from "../../../data/table.ts";
import type { Data } from "../../../lab/lab.ts";
import type { Point, Span } from "../../../plot/geometry.ts";
import { label } from "../../../plot/marks/labels.ts";
import type { Mark, Plot } from "../../../plot/plot.ts";
import { clamp, extent, padded } from "../../../plot/span.ts";
import { short } from "../../../text/numbers.ts";
import { plural } from "../../../text/rich.ts";
import { answersTo, type BinaryTarget } from "../controls/binary-target.ts";
import { classKey } from "./classes.ts";
import { type Editor, editableCloud, rowNames, valuesOnAxis } from "./points.ts";

/** The span of a column once each class has been moved by its shift. A point very far out is left off it. */
export function shiftedSpan(data: Data, column: string, shifts: ArrayLike<number> = [0]): Span {
  const [original, present] = valuesOnAxis(data, column);
  const [low, high] = padded(extent(original, data.drawing?.span ?? []), 2);
  const near = present.filter((value) => value >= low && value <= high);
  const [from, to] = extent(original, near, data.drawing?.span ?? []);
  const [left, right] = extent(shifts);
  return padded([from + left, to + right]);
}

/** A yes-or-no outcome against a number. A point dragged across the middle changes class. */
export function binaryScatter(
  lab: Editor,
  column: string,
  question: BinaryTarget,
  shifts: ArrayLike<number> = [0, 0],
): Plot & { points: Mark } {
  const { data } = lab;
  const y = answersTo(question, data.table);
  const exact = numbersOf(data.table, column).map((value, row) => value + (shifts[at(y, row)] ?? 0));
  const domain = shiftedSpan(data, column, shifts);
  // A point beyond the axis waits at its end, with its value beside it.
  const x = exact.map((value) =>
    value < domain[0] || value > domain[1] ? clamp(value, padded(domain, -0.015)) : value,
  );
  const farOut = [...x.keys()].filter((row) => Math.abs(at(x, row) - at(exact, row)) > 0);
  const signs = farOut.slice(-1).map((row) => {
    const value = at(exact, row);
    const text = value > domain[1] ? `${short(value)} →` : `← ${short(value)}`;
    return label({ text, at: [at(x, row), at(y, row)], offset: [0, at(y, row) ? 1.3 : -1.3], bold: true });
  });
  const cellsAt = ([across, up]: Point, row: number | undefined): Cells => {
    const side = up >= 0.5 ? 1 : 0;
    // A drag that comes back to its own class gives the row back its own value.
    const own = row !== undefined && at(y, row) === side;
    const target = own
      ? { [question.column]: columnOf(data.table, question.column).values[row] ?? null }
      : question.cells[side];
    return { ...target, [column]: Number((across - at(shifts, side)).toPrecision(12)) };
  };
  const { mark, add } = editableCloud(lab, {
    x,
    y,
    classes: y,
    columns: [column, question.column],
    cellsAt,
    ...(x.length > 60 && { opacity: 0.55 }),
  });
  const points: Mark = {
    ...mark,
    contents: [mark, ...signs].flatMap(({ contents }) => contents),
    draw: (pen) => [mark, ...signs].map((each) => each.draw(pen)),
  };
  const [no, yes] = question.words;
  return {
    id: "data",
    title: `Is ${question.plain}?`,
    x: { title: axisTitle(data, column), domain },
    y: { title: `Pr(${yes})`, domain: [-0.1, 1.1] },
    legend: classKey([`${no} (0)`, `${yes} (1)`]),
    marks: [points],
    points,
    add,
    description: `${plural(rowCount(data.table), "point")} against ${column}: ${yes} at 1 and ${no} at 0.`,
    numbers: [rowNames(data), [column, exact], [yes, y]],
  };
}
