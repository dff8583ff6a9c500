// Pictures of digits, rebuilt from a few components.
import { range } from "d3-array";
import type { View } from "../../lab/view.ts";
import type { Plot } from "../../plot/plot.ts";
import { clamp } from "../../plot/span.ts";
import { percent } from "../../text/numbers.ts";
import { num, plural, signed, tex } from "../../text/rich.ts";
import { rowOf } from "../kit/fits.ts";
import { digitPicture, digitsCredit, galleryPlot, pixelsOf, signKey, weightPicture } from "../kit/plots/digits.ts";
import { settingPlot } from "../kit/plots/setting-plot.ts";
import { loadingsOf, type Result, scoresOf } from "./compute.ts";
import type { LabContext } from "./options.ts";
import { keptShares } from "./plots.ts";
import * as words from "./words.ts";

function keptPlot(lab: LabContext, { pca }: Result, k: number): Plot {
  const shares = keptShares(pca);
  return settingPlot({
    id: "kept",
    title: `Variance kept: ${percent(shares[k])}`,
    x: { title: "components", domain: [-2, 66], whole: true },
    y: { title: "%", domain: [0, 1.08], times: 100 },
    curves: [{ name: "", x: range(shares.length), y: shares }],
    value: k,
    set: (to) => lab.set({ k: Math.round(clamp(to, [0, 64])) }),
    description: `${plural(k, "component")} of 64 keep ${percent(shares[k])} of the variance.`,
  });
}

export function digitsView(
  lab: LabContext,
  result: Result,
  { rows, columns, k }: NonNullable<Result["rebuilt"]>,
): View {
  const { pca, table } = result;
  const pairs = Array.from(rows).flatMap((row, i) => [
    digitPicture(pixelsOf(table, row), "as written"),
    digitPicture(rowOf(columns, i), `from ${k}`),
  ]);
  const parts = [
    digitPicture(pca.scaling.centre, "mean"),
    ...range(Math.min(7, pca.sd.length)).map((c) => weightPicture(loadingsOf(pca, c), `${c + 1}`)),
  ];
  const terms = range(Math.min(k, 4)).map(
    (c) => tex`${signed(num(scoresOf(pca, c)[lab.options.first - 1], 3))}\,v_{${c + 1}}`,
  );
  return {
    tryThis: words.tryThis.digits,
    stage: [
      galleryPlot(
        "rebuilt",
        `Digits, and the same from ${plural(k, "component")}`,
        "Each digit as it was written, beside the same digit rebuilt.",
        pairs,
      ),
      {
        ...galleryPlot("components", "The parts", "The mean digit, and the first components’ loadings.", parts),
        legend: signKey,
      },
      keptPlot(lab, result, k),
    ],
    formula: [
      [
        tex`\text{first picture} ${k < 64 ? tex`\approx` : tex`=`} \text{mean}`,
        ...terms,
        k > 4 ? tex`{} + \dots` : tex``,
      ],
    ],
    sections: [
      {
        id: "compression",
        title: "A picture in a few numbers",
        wide: true,
        blocks: [{ text: words.compression }, digitsCredit()],
      },
    ],
  };
}
