import { at } from "../../core/lists.ts";
import { fingerprint } from "../../engine/remote.ts";
import { defineLab, type SlowResult } from "../../lab/lab.ts";
import type { Grid } from "../../plot/grid.ts";
import type { Plot } from "../../plot/plot.ts";
import { highlight, num, tex } from "../../text/rich.ts";
import { ownPair, ownQuestion, unlessNeeding } from "../kit/controls/own-columns.ts";
import { pairs, questions } from "../kit/controls/presets.ts";
import { lossByStep } from "../kit/plots/loss-curve.ts";
import { modelNow, sections, updates } from "./arithmetic.ts";
import { code } from "./code.ts";
import { compute, isSlow, type Result, type SurfaceRequest, surfaceOf } from "./compute.ts";
import { controls, logData } from "./controls.ts";
import { dataPlot, pointsPlot } from "./data-plot.ts";
import { exportsOf } from "./exports.ts";
import lesson from "./lesson.md";
import { contourPlot, curvePlot, surfacePlot } from "./loss-plots.ts";
import { type LabContext, options } from "./options.ts";
import { raceView } from "./race-view.ts";
import { readings } from "./readings.ts";
import * as words from "./words.ts";

function gridOf(result: Result, later: SlowResult<SurfaceRequest, Grid> | undefined): Grid | undefined {
  const sameGround =
    fingerprint([later?.request.landscape, later?.request.window]) === fingerprint([result.landscape, result.window]);
  return result.grid ?? (sameGround ? later?.answer : undefined);
}

function lossPlot(lab: LabContext, result: Result, later: SlowResult<SurfaceRequest, Grid> | undefined): Plot {
  const grid = gridOf(result, later);
  if (grid && result.window.length === 1) return curvePlot(lab, result, grid);
  const plot = (lab.options.view === "surface" ? surfacePlot : contourPlot)(lab, result, grid);
  return { ...plot, pending: !result.grid && !later?.fresh };
}

export const gradientDescent = defineLab({
  id: "gradient-descent",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: {
    ...pairs,
    ...Object.fromEntries(
      logData.map((name) => [name, { ...{ ...pairs, blobs: { x: "x1", y: "x2" } }[name], ...questions[name] }]),
    ),
  },
  own: (kinds) => {
    const question = unlessNeeding(ownQuestion(kinds, 1), ({ target, answer, features: [feature = ""] }) => ({
      target,
      answer,
      feature,
    }));
    const pair = ownPair(kinds);
    if (typeof question === "string") return pair;
    // One number and a yes or no, such as a dose and a cure, suit only the log loss.
    const logOnly = { x: question.feature, y: question.feature, loss: "log" as const };
    return { ...question, ...(typeof pair === "string" ? logOnly : pair) };
  },
  compute,
  slow: {
    request: (_, { table, landscape, window, race }: Result): SurfaceRequest | undefined =>
      !race?.features && isSlow({ table, landscape, window }) ? { table, landscape, window, cells: 49 } : undefined,
    run: (engine, request, onProgress) => surfaceOf(engine, request, 2, onProgress),
  },

  controls,

  view(lab, result, later) {
    const { run, step, geometry, curves, race } = result;
    if (race) return raceView(lab, result, race, gridOf(result, later));
    const goTo = (to: number): void => lab.set({ step: to });
    const failed = ["diverged", "unstable", "bouncing"].includes(run.stop);
    const loss = highlight("loss", tex`J = ${num(at(run.path.loss, step), 5)}`);
    return {
      stage: [
        lossPlot(lab, result, later),
        dataPlot(lab, result),
        lossByStep(run, step, goTo, geometry.minima[0]?.loss),
      ],
      player: { step, last: run.steps, set: goTo },
      formula: [...updates(result), curves ? [...modelNow(lab, result), tex`\qquad ${loss}`] : [loss]],
      notices: [
        {
          tone: run.stop === "converged" ? "info" : "warn",
          text: words.whyItStopped(result),
          action: failed ? { label: "Use a good α", press: () => lab.set({ pace: "good", rate: null }) } : undefined,
        },
      ],
      sections: sections(lab, result),
      ...exportsOf(result),
      dropped: curves?.now.dropped ?? 0,
      withoutData: !curves,
    };
  },

  fallbackPlot: (lab, last) => pointsPlot(lab, lab.options.loss === "log" ? last?.question : undefined),
});
