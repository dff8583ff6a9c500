import { descriptionPart } from "../lab/parts.ts";
import { marksOf, type Plot, targetsOf } from "../plot/plot.ts";
import { short } from "../text/numbers.ts";
import type { Prose } from "../text/rich.ts";
import { type Block, type Cell, type Field, type Outline, present } from "../view/blocks.ts";
import type { Screen } from "./screen.ts";

export interface Passage {
  /** The part of the lab that shows it. */
  part: string;
  /** For the author, such as “the tooltip”. Empty for the part's own text. */
  where: string;
  text: string;
  /** It may list the data, in which some value is always near any answer. */
  hasRows?: boolean;
}

type Text = Omit<Passage, "part">;

const plain = (...texts: (string | undefined)[]): Text[] => texts.flatMap((text) => (text ? { where: "", text } : []));

export function textOf(prose: Prose): string {
  if (typeof prose === "string") return prose;
  if (Array.isArray(prose)) return prose.map(textOf).join("");
  if ("tex" in prose) return ` ${prose.tex} `;
  return "code" in prose ? prose.code : textOf("strong" in prose ? prose.strong : prose.text);
}

function inField(field: Field): Text[] {
  const own = [field.label, field.remark && textOf(field.remark.text)];
  if (field.kind === "slider") return plain(...own, `${field.label} ${short(field.value)}`, field.mark?.label);
  if (field.kind === "number") return plain(...own, `${field.label} ${short(field.value)}`);
  if (field.kind === "text") return plain(...own, field.value);
  if (field.kind === "choice") return plain(...own, ...field.choices.map(({ label }) => label));
  if (field.kind === "ticks") return plain(...own, ...field.ticks.flatMap(({ label, note }) => [label, note]));
  return plain(...own, ...(field.kind === "buttons" ? field.buttons.map(({ label }) => label) : []));
}

function inCell(cell: Cell): string {
  const content = typeof cell === "object" && "content" in cell ? cell.content : cell;
  return typeof content === "object" && "kind" in content
    ? inField(content)
        .map(({ text }) => text)
        .join(" ")
    : textOf(content);
}

const inOutline = ({ text, children }: Outline): Text[] => [...plain(textOf(text)), ...children().flatMap(inOutline)];

/** A description that is made from the picture has positions as an eye reads them, and the picture's own writing. */
function inPlot(plot: Plot, hasOwnWords: boolean): Text[] {
  const written = marksOf(plot).flatMap(({ contents }) =>
    contents.flatMap((each) =>
      each.kind === "writing" || each.kind === "area" ? each.text : each.kind === "curve" ? each.name : [],
    ),
  );
  const labels = [plot.x, plot.y].flatMap(({ title, ticks = [] }) => [
    title,
    ...ticks.map(({ label }) => label).filter((label) => /\p{L}/u.test(label)),
  ]);
  const tooltips = targetsOf(plot).flatMap(({ x, ids, isData, describe }) =>
    !ids || (hasOwnWords && !isData)
      ? Array.from(x, (_, i) => ({ where: "a tooltip", text: describe(i), hasRows: !!ids }))
      : [],
  );
  const columns = hasOwnWords ? plot.numbers : [];
  return [
    ...plain(plot.title, ...present(plot.legend).map(({ label }) => label), ...labels, ...written),
    ...tooltips,
    ...(hasOwnWords ? [{ where: "a plot’s description", text: plot.description }] : []),
    ...columns.flatMap(([heading, values]) =>
      Array.from(typeof values === "function" ? values() : values, (cell) => ({
        where: `the column “${heading}” of a plot’s table`,
        text: typeof cell === "string" ? cell : short(cell ?? undefined),
        hasRows: true,
      })),
    ),
  ];
}

function inBlock(block: Block, hasOwnWords: boolean): Text[] {
  if ("plots" in block) return block.plots.flatMap((plot) => inPlot(plot, hasOwnWords));
  if ("fields" in block) return present(block.fields).flatMap(inField);
  if ("table" in block) {
    const { head, rows } = block.table;
    return plain(...[head, ...rows.map(({ cells }) => cells)].map((cells) => cells.map(inCell).join(" | ")));
  }
  if ("bars" in block) return plain(...block.bars.map(({ label, text }) => `${label} ${text}`));
  if ("list" in block) return plain(...block.list.map(({ text }) => textOf(text)));
  if ("key" in block) return plain(...present(block.key).map(({ label }) => label));
  if ("outline" in block) return inOutline(block.outline);
  if ("notice" in block) return plain(textOf(block.notice.text));
  if ("code" in block) return plain(...block.code.split("\n"));
  return plain(textOf("math" in block ? block.math : "text" in block ? block.text : block.aside));
}

export function passagesOn({ panels, fields, allows }: Screen): Passage[] {
  const hasOwnWords = allows(descriptionPart);
  return [
    ...fields.flatMap((field) => inField(field).map((text) => ({ part: field.id, ...text }))),
    ...panels.flatMap(({ name, title, blocks }) =>
      [...plain(title), ...blocks.flatMap((block) => inBlock(block, hasOwnWords))].map((text) => ({
        // Without that part it would not be there.
        part: text.where && hasOwnWords ? descriptionPart : name,
        ...text,
      })),
    ),
  ];
}
