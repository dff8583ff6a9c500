// Whether 1,234 is a little over one, or over a thousand. Each column is judged by its own cells first.
import type { Ambiguity } from "./findings.ts";
import { numberIn } from "./numbers.ts";
import type { Cell, DecimalMark, Separator } from "./options.ts";
import { quoted } from "./wording.ts";

export type Marks = DecimalMark | "both";

const other = (mark: DecimalMark): DecimalMark => (mark === "." ? "," : ".");
const markIn = (cell: Cell): DecimalMark => (String(cell).includes(",") ? "," : ".");

/** A cell that can be read in only one way is, whatever the column's mark. */
export function numberWith(cell: Cell, marks: Marks): number {
  const mark = marks === "both" ? markIn(cell) : marks;
  const value = numberIn(cell, mark);
  return Number.isNaN(value) ? numberIn(cell, other(mark)) : value;
}

export interface Evidence {
  /** How many cells make sense only with each mark. */
  sure: Record<DecimalMark, number>;
  /** For each mark, the first cell with it that makes sense both ways. */
  doubtful: Partial<Record<DecimalMark, number>>;
  /** The size of the largest number that is not in doubt. */
  largest: number;
  /** Some number certainly has its thousands marked. */
  isGrouped: boolean;
}

export function evidenceIn(cells: Cell[]): Evidence {
  const evidence: Evidence = { sure: { ".": 0, ",": 0 }, doubtful: {}, largest: 0, isGrouped: false };
  const { sure, doubtful } = evidence;
  for (let index = 0; index < cells.length; index++) {
    const cell = cells[index] as Cell;
    if (typeof cell === "number") {
      if (index <= 200) evidence.largest = Math.max(evidence.largest, Math.abs(cell));
      continue;
    }
    // Past a sample that outvotes any few stray cells, only the other mark is worth a look.
    const usual = sure[","] > sure["."] || (sure["."] === 0 && doubtful[","] !== undefined) ? "," : ".";
    const isFamiliar = index > 200 && (sure[usual] > 0 || !cell.includes(usual));
    if (cell === "" || (isFamiliar && !cell.includes(other(usual)))) continue;
    const [withPoint, withComma] = [numberIn(cell, "."), numberIn(cell, ",")];
    const [isPoint, isComma] = [!Number.isNaN(withPoint), !Number.isNaN(withComma)];
    if (isPoint && isComma && withPoint !== withComma) doubtful[markIn(cell)] ??= index;
    else if (isPoint || isComma)
      evidence.largest = Math.max(evidence.largest, Math.abs(isPoint ? withPoint : withComma));
    if (isPoint === isComma) continue;
    sure[isPoint ? "." : ","]++;
    evidence.isGrouped ||= cell.includes(isPoint ? "," : ".");
  }
  return evidence;
}

export function likelierMark(all: Evidence[]): DecimalMark | undefined {
  const lead = all.reduce((sum, { sure }) => sum + sure["."] - sure[","], 0);
  if (lead === 0) return undefined;
  return lead > 0 ? "." : ",";
}

export interface Surroundings {
  separator: Separator | undefined;
  /** What the file's other columns of numbers show. */
  mark: DecimalMark | undefined;
  rowOf(index: number): number;
}

type Verdict = [isDecimal: boolean, sureness: "sure" | "likely" | "open"];

/** What the mark is in a doubtful cell. */
function judge(cell: string, evidence: Evidence, { separator, mark: elsewhere }: Surroundings): Verdict {
  const mark = markIn(cell);
  const own = likelierMark([evidence]);
  const isInScale = Math.abs(numberIn(cell, other(mark))) <= 20 * evidence.largest;
  if (own === mark) return [true, "sure"];
  if (own) return [false, evidence.isGrouped || isInScale ? "sure" : "likely"];
  if (evidence.doubtful[other(mark)] !== undefined) return [true, "open"];
  if (elsewhere === mark && (mark === "." || separator !== ",")) return [true, "sure"];
  if (mark === ",") {
    if (separator === "," || (elsewhere && isInScale)) return [false, "likely"];
    return [true, separator === ";" && !elsewhere ? "likely" : "open"];
  }
  // Commas in another column are not enough to multiply this one by a thousand.
  if (elsewhere && separator !== "," && isInScale) return [false, "likely"];
  if (separator === ";") return [true, "open"];
  return [true, elsewhere ? "likely" : "sure"];
}

export function marksOf(
  name: string,
  cells: Cell[],
  evidence: Evidence,
  around: Surroundings,
): { marks: Marks; question?: Ambiguity } {
  const own = likelierMark([evidence]);
  const { doubtful } = evidence;
  const index = own ? doubtful[other(own)] : (doubtful[","] ?? doubtful["."]);
  if (index === undefined) return { marks: own ?? around.mark ?? "." };

  const cell = String(cells[index]);
  const mark = markIn(cell);
  const [isDecimal, sureness] = judge(cell, evidence, around);
  const asDecimal = own || doubtful[other(mark)] !== undefined ? "both" : mark;
  const [marks, otherwise]: [Marks, Marks] = isDecimal ? [asDecimal, other(mark)] : [other(mark), asDecimal];
  if (sureness === "sure") return { marks };

  const place = `${quoted(cell)} in row ${around.rowOf(index)} of ${quoted(name)}`;
  const answer = (each: Marks): Ambiguity["answers"][0] => ({
    label: `${numberWith(cell, each)}, with ${each === other(mark) ? "a thousands mark" : "a decimal mark"}`,
    options: { decimals: { [name]: each } },
  });
  const note =
    sureness === "open"
      ? `${place} is ambiguous: it could be ${numberIn(cell, ".")} or ${numberIn(cell, ",")}. Choose the decimal mark, point or comma.`
      : `${place} was read as ${numberWith(cell, marks)}. If it is ${numberWith(cell, otherwise)}, choose the decimal mark.`;
  return {
    marks,
    question: {
      id: `decimal ${name}`,
      kind: "decimal",
      text: `What is ${place}?`,
      answers: [answer(marks), answer(otherwise)],
      note,
      isOpen: sureness === "open",
    },
  };
}
