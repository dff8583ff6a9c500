// A figure as SVG. The marks draw on a stand-in for a canvas, which writes down what they do.
import { withTracedPaths } from "../plot/paths.ts";
import type { LegendEntry, Plot } from "../plot/plot.ts";
import { pictureOf } from "./picture.ts";

type Attributes = Record<string, string | number | boolean>;

function element(name: string, attributes: Attributes, ...children: (Node | string)[]): Element {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) if (value !== false) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

const rounded = (value: number): number => Number(value.toFixed(2));

const anchors: Record<string, string> = { center: "middle", right: "end" };
const baselines: Record<string, string> = { middle: "central", top: "text-before-edge", bottom: "text-after-edge" };

const drawings = new WeakMap<object, Element>();

/** The real context still keeps the styles and the transform, and measures text. */
function tracedCanvas(nextId: () => string): HTMLCanvasElement {
  const canvas = document.createElement("canvas");
  const real = canvas.getContext("2d") as CanvasRenderingContext2D;
  const groups = [element("g", {})];
  const patterns = new Map<unknown, string>();
  drawings.set(canvas, groups[0] as Element);
  const transform = (): string | false => !real.getTransform().isIdentity && String(real.getTransform());
  const add = (name: string, attributes: Attributes, ...children: (Node | string)[]): void =>
    groups.at(-1)?.append(
      element(
        name,
        {
          ...attributes,
          transform: transform(),
          opacity: real.globalAlpha < 1 && Number(real.globalAlpha.toPrecision(3)),
        },
        ...children,
      ),
    );
  const filled = (): Attributes => ({ fill: patterns.get(real.fillStyle) ?? String(real.fillStyle) });
  const stroked = (): Attributes => ({
    fill: "none",
    stroke: String(real.strokeStyle),
    "stroke-width": rounded(real.lineWidth),
    "stroke-linecap": real.lineCap,
    "stroke-linejoin": real.lineJoin,
    "stroke-dasharray": real.getLineDash().map(rounded).join(" ") || false,
  });
  const shape = (paint: () => Attributes) => (path: Path2D) =>
    String(path) && add("path", { d: String(path), ...paint() });
  const box =
    (paint: () => Attributes) =>
    (...sides: number[]) => {
      const [x, y, width = 0, height] = sides.map(rounded);
      if (sides.every(Number.isFinite)) add("path", { d: `M${x},${y}h${width}v${height}h${-width}Z`, ...paint() });
    };
  const text = (paint: () => Attributes) => (words: string, x: number, y: number) => {
    const [, weight = "400", size = "", family = ""] = /^(\d+ )?([\d.]+)px (.*)$/.exec(real.font) ?? [];
    const font = { "font-family": family, "font-size": size, "font-weight": weight.trim() };
    const placed = {
      "text-anchor": anchors[real.textAlign] ?? false,
      "dominant-baseline": baselines[real.textBaseline] ?? false,
    };
    if (Number.isFinite(x + y))
      add("text", { x: rounded(x), y: rounded(y), ...font, ...placed, ...paint() }, words.replace(/\p{Cc}/gu, " "));
  };
  const image = (source: HTMLCanvasElement): Element =>
    element("image", { width: source.width, height: source.height, href: source.toDataURL() });

  const own = {
    fill: shape(filled),
    stroke: shape(stroked),
    fillRect: box(filled),
    strokeRect: box(stroked),
    fillText: text(filled),
    strokeText: text(stroked),
    save() {
      real.save();
      groups.push(groups.at(-1) as Element);
    },
    restore() {
      real.restore();
      groups.pop();
    },
    clip(path: Path2D) {
      const id = nextId();
      const clipped = element("g", { "clip-path": `url(#${id})` });
      groups
        .at(-1)
        ?.append(element("clipPath", { id }, element("path", { d: String(path), transform: transform() })), clipped);
      groups.splice(-1, 1, clipped);
    },
    drawImage: (source: HTMLCanvasElement, x: number, y: number) =>
      add("g", {}, element("g", { transform: `translate(${x} ${y})` }, drawings.get(source) ?? image(source))),
    createPattern(tile: HTMLCanvasElement) {
      const [id, pattern] = [nextId(), real.createPattern(tile, "repeat")];
      groups[0]?.append(
        element("pattern", { id, width: tile.width, height: tile.height, patternUnits: "userSpaceOnUse" }, image(tile)),
      );
      patterns.set(pattern, `url(#${id})`);
      return pattern;
    },
  };
  const context = new Proxy(real, {
    get(_, key) {
      const member = Reflect.get(own, key) ?? Reflect.get(real, key);
      return typeof member === "function" ? member.bind(real) : member;
    },
    set: (_, key, value) => Reflect.set(real, key, value),
  });
  return Object.assign(canvas, { getContext: () => context });
}

/** Lines, points and words are vectors. A wash of colour is a small picture, smoothly enlarged. */
export function svgOf(plot: Plot, key: LegendEntry[], style: CSSStyleDeclaration): string {
  let count = 0;
  const easel = { ratio: 1, newCanvas: () => tracedCanvas(() => `${plot.id}-${++count}`.replace(/\W/g, "-")) };
  const canvas = withTracedPaths(() => pictureOf(plot, key, style, easel));
  const { width, height } = canvas;
  const attributes = { width, height, viewBox: `0 0 ${width} ${height}`, role: "img" };
  return new XMLSerializer().serializeToString(
    element(
      "svg",
      attributes,
      element("title", {}, plot.description.replace(/\p{Cc}/gu, " ")),
      drawings.get(canvas) as Element,
    ),
  );
}
