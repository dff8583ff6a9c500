// The features after the student's changes, as R for the engine and as TeX for the page.

import { at } from "../../core/lists.ts";
import { rName } from "../../engine/formulas.ts";
import { signed, type Tex, tex } from "../../text/rich.ts";
import type { Plane } from "../kit/plots/plane.ts";
import type { LabContext } from "./options.ts";

export interface Feature {
  r: string;
  tex: Tex;
}

export const noiseColumn = "added noise";

export const plainFeatures = (plane: Plane): Feature[] =>
  plane.features.map((name, j) => ({ r: rName(name), tex: tex`x_${j + 1}` }));

export function changedFeatures(
  { log, rescale, angle, product, noise }: LabContext["options"],
  plane: Plane,
): Feature[] {
  const plain = plainFeatures(plane);
  let [first, second] = plain as [Feature, Feature | undefined];
  if (log) {
    // The whole axis must stay above 0, or the map would have no value at its edge.
    const [low] = plane.across.axis.domain;
    const shift = low > 0 ? 0 : Math.floor(1.05 - low);
    first = shift
      ? { r: `log(${first.r} + ${shift})`, tex: tex`\ln(${first.tex} + ${shift})` }
      : { r: `log(${first.r})`, tex: tex`\ln ${first.tex}` };
  }
  if (rescale) first = { r: `100 * ${first.r}`, tex: tex`100\,${first.tex}` };
  if (second && angle !== 0) {
    const [a, b, turn] = [first, second, `${angle} * pi / 180`];
    const [cos, sin] = [tex`\cos {${angle}}^\circ`, tex`\sin {${angle}}^\circ`];
    first = { r: `cos(${turn}) * ${a.r} + sin(${turn}) * ${b.r}`, tex: tex`${a.tex} ${cos} ${signed(b.tex)} ${sin}` };
    second = { r: `cos(${turn}) * ${b.r} - sin(${turn}) * ${a.r}`, tex: tex`${b.tex} ${cos} - ${a.tex} ${sin}` };
  }
  const [x1, x2] = [at(plain, 0), plain[1] ?? at(plain, 0)];
  const extras = [
    ...(product ? [{ r: `${x1.r} * ${x2.r}`, tex: plain[1] ? tex`x_1 x_2` : tex`x_1^2` }] : []),
    // As widely spread as the axis of x₁, so that it weighs about as much in a distance.
    ...(noise
      ? [
          {
            r: `${Number(((plane.across.axis.domain[1] - plane.across.axis.domain[0]) / 5).toPrecision(1))} * ${rName(noiseColumn)}`,
            tex: tex`\text{noise}`,
          },
        ]
      : []),
  ];
  return [first, ...(second ? [second] : []), ...extras];
}

export const formulaFor = (plane: Plane, features: Feature[]): string =>
  `${plane.response} ~ ${features.map(({ r }) => `I(${r})`).join(" + ")}`;
