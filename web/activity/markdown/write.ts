// From an activity to Markdown. Given the text that it came from, it changes no line that need not change.
import type { OwnSource } from "../../data/own.ts";
import { keyOf } from "../../data/sources.ts";
import { differ } from "../../scene/scene.ts";
import { type Activity, storedForm } from "../activity.ts";
import { baseName, fileNameOf } from "./attachments.ts";
import { withData } from "./data-fields.ts";
import { commentsIn, outlineOf, proseOf, proseSpans, recapHeading, type Section } from "./outline.ts";
import { withoutFiles } from "./read.ts";
import { type Fields, Source } from "./source.ts";
import { type Written, type WrittenStep, writtenOf } from "./written-fields.ts";
import { patched } from "./yaml-text.ts";

/** By path: that which the `original` text gave a table, or else one beside it. A drawing needs no file. */
export function tablePaths(activity: Activity, original = ""): Map<string, OwnSource> {
  const [named, paths] = [[] as string[], new Map<string, OwnSource>()];
  withData(new Source(original).stored, (path) => named.push(path));
  for (const table of storedForm(activity).tables.filter(({ drawn }) => !drawn)) {
    const name = fileNameOf(table);
    let path = named.find((each) => [table.title, name].includes(baseName(each)) && !paths.has(each)) ?? `./${name}`;
    for (let copy = 2; paths.has(path); copy++) path = `./${copy}-${name}`;
    paths.set(path, table);
  }
  return paths;
}

function fenced(yaml: string): string {
  const fence = "`".repeat(
    Math.max(3, ...Array.from(yaml.matchAll(/^ {0,3}(`+)/gm), ([, ticks = ""]) => ticks.length + 1)),
  );
  return `${fence}yaml step\n${yaml}${fence}`;
}

/** A title or a text that Markdown would read otherwise goes in the block. */
function asWritten({ id, title, text, fields }: WrittenStep): WrittenStep {
  const readsBack = (heading: string, prose: string): boolean => {
    const whole = `## ${heading}\n\n${prose}\n`;
    const { steps, faults } = outlineOf(whole);
    const [step] = steps;
    return (
      faults.length === 0 &&
      steps.length === 1 &&
      step?.title === heading &&
      !step.block &&
      proseOf(whole, step) === prose
    );
  };
  const [isHeading, isProse] = [readsBack(title, ""), readsBack("A", text.trim())];
  return {
    id,
    title: isHeading ? title : title.replace(/[\s#<]+/g, " ").trim(),
    text: isProse ? text.trim() : "",
    fields: { ...(!isHeading && { id, title }), ...(!isProse && { text }), ...fields },
  };
}

const paragraphs = (...parts: string[]): string => `${parts.filter(Boolean).join("\n\n")}\n\n`;

function fresh({ title, text, fields }: WrittenStep): string {
  const yaml = patched("", {}, fields);
  return paragraphs(`## ${title}`.trim(), text, yaml && fenced(yaml));
}

function changed(text: string, section: Section, old: WrittenStep, now: WrittenStep): string {
  const { heading, block } = section;
  const [above = "", below = ""] = proseSpans(section).map((span) => text.slice(...span));
  const yaml = patched(block ? text.slice(...block.yaml) : "", old.fields, now.fields);
  const top = old.title === now.title ? text.slice(...heading) : `## ${now.title}`.trim();
  const own = differ(old.fields, now.fields) ? yaml && fenced(yaml) : block ? text.slice(...block.fenced) : "";
  if (old.text === now.text)
    return block || !own ? top + above + own + below : paragraphs((top + above).trimEnd(), own);
  const under = below.trim() && now.text.endsWith(`\n\n${below.trim()}`) ? below.trim() : "";
  return paragraphs(
    top,
    now.text.slice(0, now.text.length - under.length).trim(),
    ...commentsIn(above + below),
    own,
    under,
  );
}

function assembled(now: Written, source: Source, old: Written): string {
  const { text, outline } = source;
  const top = text.slice(0, (outline.steps[0] ?? outline.recap)?.whole[0]);
  const [from, to] = outline.front ?? [];
  const front = patched(outline.front ? text.slice(from, to) : "", old.front, now.front);
  const matter = front ? `---\n${front}---\n\n` : "";
  const parts = [outline.front ? top.slice(0, from) + front + top.slice(to) : matter + top];
  const section = (step: WrittenStep, place: Section | undefined, before: WrittenStep | undefined): string =>
    place && before ? changed(text, place, before, step) : fresh(step);
  for (const step of now.steps) {
    const place = old.steps.findIndex(({ id }) => id === step.id);
    const before = old.steps[place];
    parts.push(section(asWritten(step), outline.steps[place], before && asWritten(before)));
  }
  const recapOf = (prose: string): WrittenStep => ({ id: "", title: recapHeading, text: prose, fields: {} });
  if (now.recap || (outline.recap && !old.recap))
    parts.push(section(recapOf(now.recap), outline.recap, recapOf(old.recap)));
  const isAsItWas = (part: string, next: string): boolean => text.includes(part + next.slice(0, next.indexOf("\n")));
  const whole = parts
    .map((part, i) => (!part || isAsItWas(part, parts[i + 1] ?? "") ? part : paragraphs(part.trimEnd())))
    .join("");
  return whole.trimEnd() + (/\s*$/.exec(text)?.[0] || (text ? "" : "\n"));
}

/** A recap that Markdown would read otherwise goes in the front matter. */
function withRecapPlaced(written: Written): Written {
  const isProse = !("text" in asWritten({ id: "", title: "A", text: written.recap, fields: {} }).fields);
  return isProse ? written : { ...written, recap: "", front: { ...written.front, recap: written.recap } };
}

const nothingYet: Written = { front: {}, steps: [], recap: "" };

function writtenIn(source: Source): Written | undefined {
  try {
    const written = writtenOf(withoutFiles(source), ({ file }: Fields) =>
      typeof file === "string" ? file : undefined,
    );
    return source.faults.length > 0 ? undefined : withRecapPlaced(written);
  } catch {
    return undefined;
  }
}

/** `original` is the text that the activity was last read from. */
export function markdownOf(activity: Activity, original = "", paths = tablePaths(activity, original)): string {
  const byTable = new Map(Array.from(paths, ([path, table]) => [keyOf(table), path]));
  const now = withRecapPlaced(
    writtenOf(activity, (data) => (data.name === "own" ? byTable.get(keyOf(data as OwnSource)) : undefined)),
  );
  const source = new Source(original);
  const old = writtenIn(source);
  if (old && !differ(old, now)) return original;
  const trimmed = (written: Written | undefined): unknown =>
    written && { ...written, steps: written.steps.map(asWritten) };
  const text = old && assembled(now, source, old);
  // YAML has ways, such as aliases, that a change to one line does not survive.
  const isSound = text !== undefined && !differ(trimmed(writtenIn(new Source(text))), trimmed(now));
  const whole = isSound ? text : assembled(now, new Source(""), nothingYet);
  const start = original.startsWith("\ufeff") ? "\ufeff" : "";
  return start + (original.includes("\r\n") ? whole.replaceAll("\n", "\r\n") : whole);
}
