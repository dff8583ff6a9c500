// What SIMD gains: the same work in a build without it.
import { execFileSync } from "node:child_process";
import { races } from "./races.ts";
import { benchPage, inChromium, median, rounded } from "./stand.ts";

const vectorInstructions = (module) =>
  execFileSync("wasm-dis", ["--all-features", module], { encoding: "utf8", maxBuffer: 2 ** 30 }).match(/\(f64x2\./g)
    ?.length ?? 0;

export async function simd() {
  const page = await benchPage();
  const table = [
    {
      work: "f64x2 instructions in the module",
      SIMD: vectorInstructions("build/wasm/module.wasm"),
      scalar: vectorInstructions("build/scalar/module.wasm"),
    },
  ];
  for (const { name, work } of races.filter((each) =>
    /^(least_squares|logistic|knn|tree|network)$/.test(each.work.work),
  )) {
    const [fast, plain] = [[], []];
    for (let round = 0; round < 12; round++) {
      fast.push(await inChromium({ ...work, side: "chalkline" }, page));
      plain.push(await inChromium({ ...work, side: "scalar" }, page));
    }
    if (!fast[0].answer.every((value, i) => Math.abs(value - plain[0].answer[i]) <= 1e-10))
      throw new Error(`${name}: the two builds disagree.`);
    const [ours, scalar] = [fast, plain].map((runs) => median(runs.slice(1).map(({ ms }) => ms)));
    table.push({ work: `${name}, ms`, SIMD: rounded(ours), scalar: rounded(scalar), gain: rounded(scalar / ours) });
  }
  await page.close();
  return table;
}
