// A plot whose description, table and tooltips give what its picture gives, and nothing that the lab has worked out besides.
import { greatestIndex, group, leastIndex, range, rollup } from "d3-array";
import { at, type Numbers } from "../core/lists.ts";
import { short } from "../text/numbers.ts";
import { plural } from "../text/rich.ts";
import type { Content } from "./contents.ts";
import type { Point, Span } from "./geometry.ts";
import type { Ink } from "./pen.ts";
import { type Mark, marksOf, type Plot } from "./plot.ts";
import { axisName, parts, placeText, readOff } from "./reading-off.ts";
import { along, clamp, extent, width } from "./span.ts";
import type { Targets } from "./targets.ts";

type Of<Kind> = Extract<Content, { kind: Kind }>;

type Row = [what: string, x: string | undefined, y: string | undefined];

/** A sentence or two, and the rows that have the detail. */
interface Told {
  says: string;
  rows?(): Row[];
}

/** More of one kind than this are counted, and left to the table. */
const mostTold = 8;

const within = (value: number, [from, to]: Span): boolean => value >= Math.min(from, to) && value <= Math.max(from, to);

/** What the legend calls things of that term or colour. */
function nameOf(
  { legend = [] }: Plot,
  ink: Ink | undefined,
  term: string | undefined,
  symbols: RegExp,
): string | undefined {
  const entries = legend.filter((entry) => !!entry).filter(({ symbol }) => symbols.test(String(symbol)));
  return (entries.find((entry) => term && entry.term === term) ?? entries.find((entry) => entry.ink === ink))?.label;
}

const className = (plot: Plot, ink: Ink | undefined): string | undefined => nameOf(plot, ink, undefined, /^\d|area/);

const named = (noun: string, name: string | undefined): string => (name ? `${noun} “${name}”` : noun);

const shortPlace = (plot: Plot, place: readonly (number | undefined)[]): string =>
  placeText(plot, place, parts.eye, true);

const aboutText = (plot: Plot, place: readonly (number | undefined)[]): string =>
  shortPlace(plot, place) && ` at about ${shortPlace(plot, place)}`;

const rowAt = (plot: Plot, what: string, [x, y]: Point): Row => [what, readOff(plot.x, x), readOff(plot.y, y)];

function spansText(plot: Plot, x: Span | undefined, y: Span | undefined): string {
  const sides = (["x", "y"] as const).flatMap((side) => {
    const [axis, span] = [plot[side], side === "x" ? x : y];
    const [from, to] = span?.map((end) => readOff(axis, clamp(end, extent(axis.domain)))) ?? [];
    if (from === undefined) return [];
    return `${from === to ? from : `${from} to ${to}`} ${side === "x" ? "across" : "up"}`;
  });
  return sides.length > 0 ? `, at about ${sides.join(" and ")}` : "";
}

/** "3 Adelie, 2 Gentoo", if the legend names the classes. */
function countsText(plot: Plot, rows: number[], classes: Numbers | undefined): string {
  const counts = rollup(
    rows,
    ({ length }) => length,
    (row) => className(plot, classes?.[row]),
  );
  return classes && !counts.has(undefined)
    ? ` (${Array.from(counts, ([name, count]) => `${count} ${name}`).join(", ")})`
    : "";
}

function points(plot: Plot, { x, y, ink, classes, sizes }: Of<"points">, { term, targets }: Mark): Told {
  const rows = range(x.length).filter((i) => sizes?.[i] !== 0 && Number.isFinite(at(x, i) + at(y, i)));
  const name = classes ? undefined : nameOf(plot, ink, term, /^\d|ring/);
  const span = (values: Numbers): Span => extent(rows.map((i) => at(values, i)));
  const row = (i: number): Row => {
    const what = className(plot, classes?.[i]) ?? name ?? "point";
    const [, ...rough] = rowAt(plot, what, [at(x, i), at(y, i)]);
    // The data itself is no secret.
    const exact = (side: "x" | "y", value: number): string | undefined =>
      targets?.isData && !plot[side].ticks ? short(value * (plot[side].times ?? 1)) : undefined;
    return [what, exact("x", at(x, i)) ?? rough[0], exact("y", at(y, i)) ?? rough[1]];
  };
  return {
    says:
      rows.length > 0
        ? `${named(plural(rows.length, "point"), name)}${countsText(plot, rows, classes)}${spansText(plot, span(x), span(y))}.`
        : "",
    rows: () => rows.map(row),
  };
}

function rings(plot: Plot, { x, y, chosen, ink }: Of<"rings">, { term }: Mark): Told {
  const clouds = marksOf(plot).flatMap(({ contents }) => contents.filter((each) => each.kind === "points"));
  const [rows, classes] = [Array.from(chosen), clouds.find((each) => each.x === x)?.classes];
  const name = nameOf(plot, ink, term, /ring/);
  return {
    says:
      rows.length > 0
        ? `${named(plural(rows.length, "ring"), name)} around points${countsText(plot, rows, classes)}.`
        : "",
    rows: () =>
      rows.map((i) => rowAt(plot, `ringed ${className(plot, classes?.[i]) ?? "point"}`, [at(x, i), at(y, i)])),
  };
}

function line(plot: Plot, corners: Point[], noun: string): Told {
  const [from, to] = corners as [Point, Point];
  // A straight line may have both its ends outside the plot.
  const all =
    corners.length === 2
      ? range(101).map((k): Point => [along([from[0], to[0]], k / 100), along([from[1], to[1]], k / 100)])
      : corners;
  const seen = all.filter(([x, y]) => within(x, plot.x.domain) && within(y, plot.y.domain));
  const [first, last] = [seen[0], seen.at(-1)];
  if (!first || !last || corners.length < 2) return { says: "" };
  const turns = Object.entries({ lowest: leastIndex, highest: greatestIndex }).flatMap(([word, find]) => {
    const place = at(seen, find(seen, ([, y]) => y) as number);
    const isAtEnd = [first, last].some(([, y]) => y === place[1]);
    return isAtEnd || !placeText(plot, place) ? [] : ` It is ${word}${aboutText(plot, place)}.`;
  });
  const ends = placeText(plot, first) && ` from about ${shortPlace(plot, first)} to ${shortPlace(plot, last)}`;
  const stride = Math.ceil(seen.length / parts.eye);
  return {
    says: `A ${noun}${ends}.${turns.join("")}`,
    rows: () =>
      seen.filter((_, i) => i % stride === 0 || i === seen.length - 1).map((place) => rowAt(plot, noun, place)),
  };
}

function regions(plot: Plot, { cells: { x, y, columns, rows }, inkAt }: Of<"regions">): Told {
  const classAt = ([across, up]: Point): string => {
    const [i, j] = [(across - x[0]) / width(x), (up - y[0]) / width(y)].map((share) => clamp(share, [0, 1])) as [
      number,
      number,
    ];
    const ink = inkAt(Math.round(j * (rows - 1)) * columns + Math.round(i * (columns - 1)));
    return className(plot, ink) ?? `colour ${typeof ink === "number" ? ink + 1 : ink}`;
  };
  const grid = (count: number): Point[] =>
    range(count ** 2).map((k) => [
      along(plot.x.domain, ((k % count) + 0.5) / count),
      along(plot.y.domain, 1 - (Math.floor(k / count) + 0.5) / count),
    ]);
  const places = "top left,top,top right,left,middle,right,bottom left,bottom,bottom right".split(",");
  const thirds = group(range(9), (k) => classAt(at(grid(3), k)));
  return {
    says: `The background shows the predicted class: ${Array.from(thirds, ([name, ks]) => `${name} at the ${ks.map((k) => places[k]).join(", ")}`).join("; ")}.`,
    rows: () => grid(10).map((place) => rowAt(plot, `background ${classAt(place)}`, place)),
  };
}

function told(plot: Plot, content: Content, mark: Mark): Told {
  const stroke = (noun: string, { ink, dashed }: Pick<Of<"rule">, "ink" | "dashed">, name?: string): string =>
    named(`${dashed ? "dashed " : ""}${noun}`, name ?? nameOf(plot, ink, mark.term, dashed ? /dashes/ : /line/));
  switch (content.kind) {
    case "points":
      return points(plot, content, mark);
    case "rings":
      return rings(plot, content, mark);
    case "curve":
      return line(
        plot,
        Array.from(content.x, (x, i) => [x, at(content.y, i)]),
        stroke(content.x.length > 2 ? "curve" : "line", content, content.name),
      );
    case "straight":
      return line(
        plot,
        plot.x.domain.map((x) => [x, at(content.theta, 0) + at(content.theta, 1) * x]),
        stroke("straight line", content),
      );
    case "rule":
      return {
        says: `A ${stroke(content.x === undefined ? "horizontal line" : "vertical line", content)}${aboutText(plot, [content.x, content.y])}.`,
      };
    case "segments": {
      const { x, y, toX, toY, noun = "line segment" } = content;
      const ends = (i: number): Row[] => [
        rowAt(plot, `${noun} ${i + 1}, from`, [at(x, i), at(y, i)]),
        rowAt(plot, `${noun} ${i + 1}, to`, [at(toX, i), at(toY, i)]),
      ];
      return {
        says: x.length > 0 ? `${stroke(plural(x.length, noun), { ink: content.ink })}.` : "",
        rows: () => range(x.length).flatMap(ends),
      };
    }
    case "area": {
      const noun = named(
        "shaded area",
        content.text.join(", ").trim() || nameOf(plot, content.ink, mark.term, /^\d|area/),
      );
      const side = (name: "x" | "y"): string | undefined =>
        content[name]?.flatMap((end) => readOff(plot[name], clamp(end, extent(plot[name].domain))) ?? []).join(" to ");
      return { says: `A ${noun}${spansText(plot, content.x, content.y)}.`, rows: () => [[noun, side("x"), side("y")]] };
    }
    case "spot": {
      const noun = named(content.noun, nameOf(plot, content.ink, mark.term, /^\d|ring/));
      return { says: `A ${noun}${aboutText(plot, content.at)}.`, rows: () => [rowAt(plot, noun, content.at)] };
    }
    case "regions":
      return regions(plot, content);
    case "writing": {
      const { text, at: place } = content;
      if (mark.isOnlyWhenHighlighted || !text.trim()) return { says: "" };
      return {
        says: `Written${place ? aboutText(plot, place) : ""}: “${text}”.`,
        rows: () => [place ? rowAt(plot, `“${text}”`, place) : [`“${text}”`, "", ""]],
      };
    }
    case "sentence":
      return { says: content.text };
  }
}

function axesText(plot: Plot): string {
  const sides = Object.entries({ x: "Across", y: "Up" }).flatMap(([side, word]) => {
    const axis = plot[side as "x" | "y"];
    if (axis.title === undefined) return [];
    const scale =
      axis.ticks?.map(({ label }) => label).join(", ") ?? axis.domain.map((end) => readOff(axis, end)).join(" to ");
    return `${word}: ${[axis.title, scale].filter(Boolean).join(", ")}${axis.log ? ", on a log scale" : ""}.`;
  });
  return sides.join(" ");
}

/** A handle says where it is along the ways that it can be moved, and a member of a cloud where it is drawn. */
function withPlaces(plot: Plot, targets: Targets, { contents }: Mark): Targets {
  const { x, y, ids, along: way, name } = targets;
  const describe = (i: number): string => {
    const place = [way === "y" ? undefined : at(x, i), way === "x" ? undefined : at(y, i)];
    const [own, cloud] = [contents.length === x.length && contents[i], contents.find((each) => each.kind === "points")];
    if (ids && own && own.kind === "writing") return own.text;
    const what = ids ? (className(plot, cloud?.classes?.[i]) ?? `Point ${i + 1}`) : `Handle “${name}”`;
    return [what, placeText(plot, place, ids ? parts.eye : parts.hand)].filter(Boolean).join(ids ? ": about " : ": ");
  };
  return targets.isData ? targets : { ...targets, describe };
}

/** `key` is a legend that several plots share. */
export function asDrawn(given: Plot, key: Plot["legend"] = []): Plot {
  const plot = { ...given, legend: [...(given.legend ?? []), ...key] };
  const marks = marksOf(plot);
  const all = marks.flatMap((mark) =>
    mark.contents.map((content) => ({ kind: content.kind, ...told(plot, content, mark) })),
  );
  const said = group(
    all.filter(({ says }) => says),
    ({ kind }) => kind,
  );
  const sentences = [...said.values()].flatMap((same) => {
    const texts = [...new Set(same.map(({ says }) => says))];
    return texts.length > mostTold
      ? [...texts.slice(0, mostTold / 2), `${texts.length - mostTold / 2} more of those are in the table.`]
      : texts;
  });
  let rows: Row[] | undefined;
  const column = (j: number) => (): (string | undefined)[] => {
    rows ??= all.flatMap((each) => each.rows?.() ?? (each.says ? [[each.says, "", ""] as Row] : []));
    return rows.map((row) => row[j] ?? "");
  };
  return {
    ...given,
    marks: marks.map((mark) => (mark.targets ? { ...mark, targets: withPlaces(plot, mark.targets, mark) } : mark)),
    description: [plot.title.replace(/(?<![.?!])$/, "."), axesText(plot), ...sentences].filter(Boolean).join(" "),
    numbers: [
      ["What is drawn", column(0)],
      ...(["x", "y"] as const).flatMap((side, j) =>
        plot[side].title === undefined ? [] : [[axisName(plot, side), column(j + 1)] as const],
      ),
    ],
  };
}
