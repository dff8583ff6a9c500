// The table of the ready contest. It is made afresh for each lecturer, so that the rows kept back are in no copy of Chalkline.
import { type OwnSource, ownSource } from "../../data/own.ts";
import { type Column, pick } from "../../data/table.ts";
import type { Remote } from "../../engine/remote.ts";
import { columnBy } from "../../lab/derived.ts";

const rows = 900;

/** Each column has a rule in those before it, in uniform numbers u1, u2, … and in normal ones z1, z2, … */
const rules = {
  area: "round(25 + 110 * u1^1.5)",
  rooms: "pmax(1, round(area / 28 + 0.6 * z1))",
  km_to_centre: "round(0.3 + 14 * u2^2, 1)",
  built: "round(1900 + 122 * u3)",
  floor: "floor(8 * u4)",
  heating: 'ifelse(u5 < 0.5, "gas", ifelse(u5 < 0.8, "district", "electric"))',
  balcony: 'ifelse(u6 < 0.45, "yes", "no")',
  photos: "round(3 + 12 * u7)",
  rent: 'round(180 + area * (13 - 2.4 * log(km_to_centre + 1)) + 0.05 * (built - 1965)^2 + 60 * (balcony == "yes") - 45 * (heating == "electric") + 70 * z2)',
};

export async function madeUpFlats(engine: Remote, seed: number): Promise<OwnSource> {
  const columns: Column[] = [];
  for (const [i, name] of [
    ...new Set(
      Object.values(rules)
        .join()
        .match(/\b[uz]\d\b/g),
    ),
  ].entries())
    columns.push({
      name,
      values: await engine[name.startsWith("u") ? "uniformColumn" : "noiseColumn"](rows, seed + i),
    });
  for (const [name, rule] of Object.entries(rules))
    columns.push(await columnBy(engine, { columns: [...columns] }, name, rule));
  return ownSource("Made-up flats", pick({ columns }, ...Object.keys(rules)));
}
