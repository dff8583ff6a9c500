import { at } from "../../../core/lists.ts";
import type { Axis } from "../../../plot/geometry.ts";
import { marker, starShape } from "../../../plot/marks/labels.ts";
import type { Stroke } from "../../../plot/pen.ts";
import type { Plot } from "../../../plot/plot.ts";
import { extent, padded } from "../../../plot/span.ts";
import { figure, percent } from "../../../text/numbers.ts";
import { settingPlot } from "./setting-plot.ts";

/** Errors at each value of a setting. NaN where the data cannot support that value. */
export interface ErrorCurves {
  settings: number[];
  training: number[];
  test?: number[];
  validated: number[];
}

export const errorText = (error: number | undefined, classifies: boolean): string =>
  classifies ? percent(error) : figure(error, 3);

const looks: Record<"training" | "test" | "validated", [name: string, Stroke]> = {
  training: ["training", { ink: "muted", width: 1.75, dashed: true }],
  test: ["test", { ink: "ink", width: 1.5 }],
  validated: ["cross-validated", { ink: "accent", width: 2.25 }],
};

export function bestSetting({ settings, validated }: ErrorCurves): number | undefined {
  return settings[validated.indexOf(extent(validated)[0])];
}

interface SweptSetting {
  name: string;
  axis: Omit<Axis, "title">;
  value: number;
  set(value: number): void;
}

/** Error against a setting that is a whole number, with a handle that changes the setting. */
export function errorPlot(
  curves: ErrorCurves | undefined,
  pending: boolean,
  classifies: boolean,
  { name, axis, value, set }: SweptSetting,
): Plot {
  const { settings = [], validated = [], training = [] } = curves ?? {};
  const kinds = (["training", "test", "validated"] as const).filter((kind) =>
    curves ? curves[kind] : kind !== "test",
  );
  const scale = (errors: number[] = []): number[] => errors.map((error) => (classifies ? 100 * error : error));
  const [low, high] = extent(...kinds.map((kind) => scale(curves?.[kind])));
  // One wild fit must not flatten all the others.
  const top = Math.min(high, 2.5 * Math.max(extent(scale(training))[1], extent(scale(validated))[0]));
  const domain = padded([classifies ? 0 : low, top], 0.1);
  const best = curves && bestSetting(curves);
  const plot = settingPlot({
    id: "errors",
    title: "Error",
    x: { ...axis, title: name },
    y: { title: classifies ? "% wrong" : "MSE", domain },
    ...{ pending, value, set, stride: 1 },
    curves: kinds.map((kind) => ({
      name: looks[kind][0],
      x: settings,
      y: scale(curves?.[kind]),
      term: kind,
      ...looks[kind][1],
    })),
    riding: kinds.indexOf("validated"),
    inFront: [
      best !== undefined &&
        marker({
          at: [best, at(scale(validated), settings.indexOf(best))],
          shape: starShape,
          radius: 4.5,
          term: "validated",
        }),
    ],
    description:
      best === undefined
        ? `Error against ${name} is not known yet.`
        : `Error against ${name}. The cross-validated error is least at ${best}, where it is ${errorText(extent(validated)[0], classifies)}.`,
  });
  return {
    ...plot,
    numbers: [[name, settings], ...kinds.map((kind) => [looks[kind][0], curves?.[kind] ?? []] as const)],
  };
}

export const leastValidated = ({ validated }: ErrorCurves): number => extent(validated)[0];
