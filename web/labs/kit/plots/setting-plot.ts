import type { Axis } from "../../../plot/geometry.ts";
import { handle } from "../../../plot/marks/handle.ts";
import { rule } from "../../../plot/marks/lines.ts";
import { type NamedCurve, namedCurves } from "../../../plot/marks/named-curves.ts";
import type { Plot } from "../../../plot/plot.ts";
import { along, extent } from "../../../plot/span.ts";
import { short } from "../../../text/numbers.ts";

interface SettingPlot extends Pick<Plot, "id" | "title" | "description" | "pending"> {
  x: Axis & { title: string };
  y: Axis;
  /** They share their x. The handle rides on the first, or the one that `riding` counts to, unless it has a `height`. */
  curves: NamedCurve[];
  riding?: number;
  behind?: Plot["marks"];
  inFront?: Plot["marks"];
  height?: number;
  /** Of an arrow key. */
  stride?: number;
  value: number;
  set(value: number): void;
}

/** Any curves against a setting, with a handle that changes the setting. */
export function settingPlot({
  curves,
  riding = 0,
  behind = [],
  inFront = [],
  height,
  stride,
  value,
  set,
  ...plot
}: SettingPlot): Plot {
  const { x = [], y = [] } = curves[riding] ?? {};
  const gaps = Array.from(x, (each) => Math.abs(each - value));
  const [here = Number.NaN, { domain, times = 1 }] = [height ?? y[gaps.indexOf(extent(gaps)[0])], plot.y];
  return {
    ...plot,
    marks: [
      ...behind,
      rule({ x: value, ink: "accent", width: 1, opacity: 0.5 }),
      ...namedCurves(curves),
      ...inFront,
      handle({
        name: "setting",
        at: [value, here >= domain[0] && here <= domain[1] ? here : along(domain, 0.95)],
        along: "x",
        spans: true,
        ...((stride || plot.x.whole) && { stride: { x: stride ?? 1 } }),
        description: `${plot.x.title}: ${short(value, 3)}`,
        move: ([to]) => set(to),
      }),
    ],
    numbers: [
      [plot.x.title, x],
      ...curves.map((each) => [each.name || plot.title, () => Array.from(each.y, (number) => number * times)] as const),
    ],
  };
}
