// Where the parts of an activity stand in its Markdown: the front matter, and under each heading the prose and one block.
/** Offsets in the text. */
export type Span = [from: number, to: number];

export interface Section {
  title: string;
  whole: Span;
  heading: Span;
  /** With its fences, and the YAML between them. */
  block?: { fenced: Span; yaml: Span };
}

export interface LineFault {
  /** From 1. */
  line: number;
  cause: string;
}

export interface Outline {
  front: Span | undefined;
  /** That of a heading of level 1, above the steps. */
  title: string | undefined;
  steps: Section[];
  recap: Section | undefined;
  faults: LineFault[];
}

export const recapHeading = "Recap";

export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split("\n").length;

export const withPlainLines = (text: string): string => text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");

/** A heading within code or a comment is not one, so these are found in one pass. */
const landmark = new RegExp(
  [
    /^ {0,3}(?<fence>`{3,}|~{3,})(?<info>[^\n`]*)\n(?<inside>.*?)(?:(?<closing>^ {0,3}\k<fence>[`~]*[ \t]*$)|(?!.))/,
    /`[^`\n]+`/,
    /(?<comment><!--.*?(?:-->|(?!.)))/,
    /^ {0,3}##(?<heading>[ \t][^\n]*|$)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "gms",
);

/** An author's notes, which students must not get. */
export const commentsIn = (prose: string): string[] =>
  Array.from(prose.matchAll(landmark)).flatMap(({ groups }) => groups?.comment ?? []);

export const withoutComments = (prose: string): string =>
  commentsIn(prose).reduce((rest, comment) => rest.replace(comment, ""), prose);

/** The prose above a section's block, and that under it. */
export function proseSpans({ whole, heading, block }: Section): Span[] {
  return block
    ? [
        [heading[1], block.fenced[0]],
        [block.fenced[1], whole[1]],
      ]
    : [[heading[1], whole[1]]];
}

export const proseOf = (text: string, section: Section): string =>
  proseSpans(section)
    .map((span) =>
      withoutComments(text.slice(...span))
        .replace(/^\s*\n/, "")
        .trimEnd(),
    )
    .filter(Boolean)
    .join("\n\n");

export function outlineOf(text: string): Outline {
  const faults: LineFault[] = [];
  const fault = (offset: number, cause: string): unknown => faults.push({ line: lineAt(text, offset), cause });
  const matter = /^(\s*---[ \t]*\n)(.*?)(?<=\n)---[ \t]*(?:\n|$)/s.exec(text);
  const [{ length: start } = "", { length: fence } = "", { length } = ""] = matter ?? [];
  const sections: Section[] = [];
  for (const { 0: found, index, groups = {} } of text.slice(start).matchAll(landmark)) {
    const [{ heading, info, inside = "", closing, comment }, last] = [groups, sections.at(-1)];
    const span: Span = [start + index, start + index + found.length];
    if (heading !== undefined) {
      if (last) last.whole[1] = span[0];
      const title = withoutComments(heading)
        .replace(/\s#+\s*$/, "")
        .trim();
      sections.push({ title, whole: [span[0], text.length], heading: span });
    }
    if (comment && !comment.endsWith("-->")) fault(span[0], "This comment is never closed. End it with -->.");
    if (info === undefined) continue;
    if (closing === undefined || new RegExp(`^${groups.fence}ya?ml step`, "m").test(inside))
      fault(span[0], `This block is never closed. End it with a line of ${groups.fence}.`);
    else if (!/^ya?ml\s+step$/i.test(info.trim())) {
      if (/^(check|scene):/m.test(inside) && /^(ya?ml|step|)$/i.test(info.trim()))
        fault(span[0], "Students would see this block, with its answers. Begin it with ```yaml step.");
    } else if (last?.block)
      fault(span[0], "A step has one block. Begin the next step with a heading such as “## Its title”.");
    else if (last) {
      const from = text.indexOf("\n", span[0]) + 1;
      last.block = { fenced: span, yaml: [from, from + inside.length] };
    }
  }

  const above = withoutComments(text.slice(start, sections[0]?.whole[0]));
  const [heading = "", title] = /^# +(.*)/m.exec(above) ?? [];
  const stray = /\S.*/.exec(above.replace(heading, ""))?.[0];
  if (stray?.startsWith("---") && !matter) fault(0, "The front matter is never closed. End it with a line of ---.");
  else if (stray)
    fault(
      text.indexOf(stray, start),
      "This is in no step, so nobody would see it. Begin a step with a heading such as “## Its title”.",
    );
  const [recap] = sections.filter(({ title, block }) => title.toLowerCase() === recapHeading.toLowerCase() && !block);
  if (recap && recap !== sections.at(-1)) fault(recap.whole[0], `“${recapHeading}” must be the last heading.`);
  const steps = sections.filter((section) => section !== recap);
  return { front: matter ? [fence, fence + length] : undefined, title: title?.trim(), steps, recap, faults };
}
