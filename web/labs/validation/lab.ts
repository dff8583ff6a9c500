import { defineLab } from "../../lab/lab.ts";
import type { Controls } from "../../lab/view.ts";
import { buttons, sampleFields } from "../kit/controls/fields.ts";
import { ownPair } from "../kit/controls/own-columns.ts";
import { pairs } from "../kit/controls/presets.ts";
import { scatter } from "../kit/plots/points.ts";
import { bootstrapView } from "./bootstrap.ts";
import { code } from "./code.ts";
import { compute, request, study } from "./compute.ts";
import { holdoutView } from "./holdout-view.ts";
import { learningView } from "./learning-view.ts";
import lesson from "./lesson.md";
import { noiseView, triesView } from "./noise.ts";
import { type LabContext, type Options, options } from "./options.ts";
import { rareView } from "./rare.ts";
import { readings } from "./readings.ts";
import * as words from "./words.ts";

const settingsOf: Record<Options["view"], (keyof Options)[]> = {
  split: ["degree", "share"],
  folds: ["degree", "folds"],
  bootstrap: [],
  learning: ["degree"],
  rare: ["rarity"],
  noise: ["features"],
  tries: ["tries"],
};

function controls(lab: LabContext): Controls {
  const { view } = lab.options;
  const usesData = view !== "noise" && view !== "tries";
  const deal = { label: "Deal again", primary: true, press: () => lab.set(({ seed }) => ({ seed: seed + 1 })) };
  return {
    main: [
      lab.field("view"),
      usesData && lab.dataField(),
      ...settingsOf[view].map((name) => lab.field(name)),
      view !== "rare" && buttons("deal", [deal]),
    ],
    more: usesData ? [lab.field("x"), lab.field("y"), ...sampleFields(lab)] : [],
  };
}

export const validation = defineLab({
  id: "validation",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: { auto: pairs.auto, "auto-sample": pairs["auto-sample"], penguins: pairs.penguins, wave: pairs.wave },
  own: ownPair,
  compute,
  slow: { request, run: study },
  controls,

  view(lab, result, later) {
    const [found, pending] = [later?.answer, !later?.fresh];
    switch (result.view) {
      case "split":
      case "folds":
        return holdoutView(lab, result, found?.kind === "deals" ? found : undefined, pending);
      case "bootstrap":
        return bootstrapView(lab, result);
      case "learning":
        return learningView(lab, result, found?.kind === "samples" ? found : undefined, pending);
      case "rare":
        return rareView(lab, result);
      case "noise":
        return noiseView(lab, result);
      case "tries":
        return triesView(result);
    }
  },

  fallbackPlot: (lab) => scatter(lab, lab.options.x, lab.options.y),
});
