import { at } from "../../core/lists.ts";
import { isNumeric } from "../../data/table.ts";
import type { PathErrors } from "../../engine/core.ts";
import { choicesOf, columnsHolding } from "../../lab/context.ts";
import { defineLab } from "../../lab/lab.ts";
import type { Controls, View } from "../../lab/view.ts";
import { figure, short } from "../../text/numbers.ts";
import { highlight, num, type Tex, tex } from "../../text/rich.ts";
import type { Field, Section, Some } from "../../view/blocks.ts";
import { buttons, multiField } from "../kit/controls/fields.ts";
import { numbersIn, ownPair, unlessNeeding } from "../kit/controls/own-columns.ts";
import { code } from "./code.ts";
import { compute, copyName, type Result, type SlowRequest, study } from "./compute.ts";
import lesson from "./lesson.md";
import { type LabContext, mostFeatures, options } from "./options.ts";
import { contoursPlot, errorsPlot, lambdaSpan, pathsPlot, setLambda, slopesOf, thresholdPlots } from "./plots.ts";
import { readings } from "./readings.ts";
import * as words from "./words.ts";

const predicting = (target: string, features: string[], second = features[1] ?? "") => ({
  target,
  features,
  first: features[0] ?? "",
  second,
});

function penaltyOf({ options: { penalty, ridge } }: LabContext, lambda: number, sum: Tex, theta: Tex): Tex {
  const [absolute, squared] = [tex`${sum} |${theta}|`, tex`\tfrac12 ${sum} ${theta}^2`];
  const own = tex`${num(lambda, 3)} \cdot ${penalty === "ridge" ? squared : absolute}`;
  return highlight("penalty", penalty === "elastic" ? tex`${own} + ${num(ridge, 3)} \cdot ${squared}` : own);
}

function byHand(lab: LabContext, result: Result): View {
  const { z, amount, penalty, ridge } = lab.options;
  const cut = tex`\operatorname{sign}(z) \cdot \max(0,\; ${Math.abs(z)} - ${amount})`;
  const working = {
    lasso: cut,
    ridge: tex`${z} \,/\, (1 + ${amount})`,
    elastic: tex`${cut} \,/\, (1 + ${num(ridge, 3)})`,
  }[penalty];
  return {
    stage: thresholdPlots(lab, result),
    layout: "pair",
    tryThis: words.tryThis.hand,
    formula: [
      [tex`\text{Make least:}\quad`, tex`\tfrac12 (\theta - z)^2 + ${penaltyOf(lab, amount, tex``, tex`\theta`)}`],
      [tex`\theta = ${working}`, tex`{} = ${num(result.byHand[penalty].best, 3)}`],
    ],
    withoutData: true,
  };
}

function coefficients({ features, here, unpenalised }: Result): Section {
  const cells = (j: number): string[] =>
    [unpenalised.coefficients[j + 1]?.estimate, here.coefficients[0]?.[j + 1], here.standardized[0]?.[j + 1]].map(
      (value) => (value === 0 ? "0" : figure(value, 3)),
    );
  const rows = features.map((name, j) => ({ term: `feature${j}`, cells: [name, ...cells(j)] }));
  return {
    id: "coefficients",
    title: "The coefficients",
    blocks: [
      { table: { caption: "The coefficients", head: ["Feature", "Least squares", "At this λ", "For one SD"], rows } },
    ],
  };
}

function copies({ features: [first = ""], copies }: Result): Section {
  const rows = copies.map((pair, i) => ({
    cells: [i === 0 ? "This copy" : "Another", ...[...pair, pair[0] + pair[1]].map((value) => short(value, 3))],
  }));
  return {
    id: "copies",
    title: "Who gets the weight",
    blocks: [
      {
        table: {
          caption: "The coefficients of a feature and of its copy",
          head: ["", first, copyName(first), "Both"],
          rows,
        },
      },
      { aside: words.copies(first) },
    ],
  };
}

function choices(lab: LabContext, found: PathErrors | undefined): Field {
  const choose = (label: string, which: "best" | "simplest") => ({
    label,
    disabled: !found,
    press: () => found && lab.set({ lambda: at(found.lambda, found[which]) }),
  });
  return {
    ...buttons("choose", [choose("Least error", "best"), choose("One standard error", "simplest")], "Choose λ by"),
    small: true,
  };
}

function controls(lab: LabContext, result: Result | undefined): Controls {
  const { view, penalty, features, target, first } = lab.options;
  const [min, max] = result ? lambdaSpan(result) : [0.001, 1000];
  const kinds: Some<Field> = [
    lab.field("penalty", { set: (to: typeof penalty) => lab.set({ penalty: to, lambda: null }) }),
  ];
  const [tabs, net] = [lab.field("view"), penalty === "elastic" && lab.field("ridge")];
  if (view === "hand") return { tabs, main: [...kinds, lab.field("amount"), net, lab.field("z")], more: [] };
  const main = [
    lab.dataField(),
    ...kinds,
    result && lab.field("lambda", { min, max, value: result.lambda, set: setLambda(lab, result) }),
    net,
  ];
  const targetField = lab.field("target", { half: false, set: (to: string) => lab.set({ target: to, lambda: null }) });
  if (view === "contours")
    return { tabs, main: [...main, lab.field("first"), lab.field("second")], more: [targetField] };
  const [offered, name] = [
    columnsHolding(lab.data, "numbers").filter((each) => each !== target),
    result?.features[0] ?? first,
  ];
  return {
    tabs,
    main: [
      ...main,
      lab.field("standardize"),
      lab.field("unit", { label: `Multiply ${name} by` }),
      lab.field("copy", { label: `Add a near-copy of ${name}` }),
    ],
    more: [
      targetField,
      lab.field("first", {
        label: "Feature to change or copy",
        half: false,
        value: name,
        choices: choicesOf(offered.filter((each) => features.includes(each))),
      }),
      multiField("features", "Features", offered, features, (chosen) => lab.set({ features: chosen })),
    ],
  };
}

export const regularization = defineLab({
  id: "regularization",
  about: words.about,
  code,
  lesson,
  readings,
  options,
  data: {
    diabetes: predicting(
      "progression",
      ["bmi", "ltg", "blood_pressure", "hdl", "sex", "tc", "ldl", "tch", "glucose", "age"],
      "glucose",
    ),
    auto: predicting(
      "mpg",
      ["weight", "year", "horsepower", "displacement", "cylinders", "acceleration"],
      "horsepower",
    ),
    penguins: predicting("body_mass_g", ["flipper_length_mm", "bill_length_mm", "bill_depth_mm"]),
  },
  own: (kinds) =>
    unlessNeeding(ownPair(kinds), ({ y }) =>
      predicting(
        y,
        numbersIn(kinds)
          .filter((name) => name !== y)
          .slice(0, mostFeatures),
      ),
    ),
  shows({ spec, target, numbers }) {
    if (spec.model !== "linear" || numbers.length === 0 || !(spec.lasso || spec.ridge)) return false;
    const { lasso = 0, ridge = 0 } = spec;
    const penalty: LabContext["options"]["penalty"] = lasso === 0 ? "ridge" : ridge === 0 ? "lasso" : "elastic";
    const net = penalty === "elastic" && { ridge: Math.min(10, Math.max(0.001, ridge)) };
    return { ...predicting(target, numbers.slice(0, mostFeatures)), penalty, lambda: lasso || ridge, ...net };
  },
  compute,
  slow: {
    request: (_, { table, spec, how }: Result): SlowRequest => ({ table, spec, how }),
    run: study,
  },
  controls,

  view(lab, result, later) {
    const { view, target, penalty, unit, standardize } = lab.options;
    if (view === "hand") return byHand(lab, result);
    const { pair, features, table, spec, how, lambda, unpenalised, here } = result;
    const gone = features.filter((_, j) => slopesOf(result)[j] === 0);
    const asked = lab.data.setup?.target;
    const categories = lab.data.table.columns
      .filter((column) => lab.data.source.name === "own" && !isNumeric(column) && column.name !== asked)
      .map(({ name }) => name);
    const hasCopy = result.copies.length > 0;
    const errors = errorsPlot(lab, result, later?.answer, !later?.fresh);
    return {
      stage: pair
        ? [contoursPlot(lab, result, pair), pathsPlot(lab, result), errors]
        : [pathsPlot(lab, result), hasCopy ? copies(result) : errors],
      layout: pair ? "hero" : "pair",
      ...(pair && { tryThis: words.tryThis.contours }),
      formula: [
        [
          tex`\text{Make least:}\quad`,
          tex`${highlight("rss", tex`\text{RSS} / 2n`)} + {}`,
          penaltyOf(lab, lambda, tex`\textstyle\sum_j`, tex`\theta_j`),
        ],
      ],
      readout: [{ fields: [choices(lab, later?.fresh ? later.answer : undefined)] }],
      notices: [
        asked !== undefined &&
          !columnsHolding(lab.data, "numbers").includes(asked) && {
            tone: "warn",
            text: words.otherTarget(asked, target),
          },
        !pair && categories.length > 0 && { tone: "info", text: words.onlyNumbers(categories) },
        here.status !== "ok" && {
          tone: "warn",
          text: "The search did not settle at this λ, so the coefficients are only roughly right.",
        },
        gone.length > 0 && penalty !== "ridge" && { tone: "info", text: words.dropped(target, gone) },
        !pair && unit !== 1 && { tone: "info", text: words.units(at(features, 0), unit, standardize) },
      ],
      sections: [
        coefficients(result),
        pair
          ? { id: "corners", title: "Why the lasso gives zeros", blocks: [{ text: words.corners }] }
          : { id: "choosing", title: "Choosing λ", blocks: [hasCopy && { plots: [errors] }, { text: words.choosing }] },
      ],
      models: [
        !!how.standardize && {
          name: "Penalised regression",
          table,
          spec: { ...spec, [penalty === "ridge" ? "ridge" : "lasso"]: lambda },
          foldSeed: 1,
        },
      ],
      dropped: unpenalised.dropped,
    };
  },
});
