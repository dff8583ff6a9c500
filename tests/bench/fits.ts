// Fitting, beside the peers. The sides take turns, so that a busy moment slows them all alike.
// ONLY=logistic runs the races whose names have that in them, and SAMPLES=usual only that column.
import { browserRaces, races } from "./races.ts";
import { benchPage, inChromium, inPython, inR, median, rounded, verdict } from "./stand.ts";

const rounds = 9;

/** A side that takes longer than this in all has fewer turns, but three at least. */
const patience = 3000;

const runners = { ranger: inR, glmnet: inR, webR: inChromium, "ml.js": inChromium, chalkline: inChromium };

const samples = {
  usual: (work) => work,
  awkward: (work) => ({ shape: "awkward", ...work }),
  tenth: (work) => ({ ...work, rows: work.rows / 10 }),
};

/** Ours, and the fastest peer. */
async function race(page, name, work, peers) {
  const sides = [{ side: "chalkline" }, ...peers].map((each) => ({ ...each, times: [] }));
  const turn = ({ side, solver }) => (runners[side] ?? inPython)({ ...work, side, solver }, page);
  const { answer: ours } = await turn(sides[0]);
  for (const { side, solver = "", tolerance, share = 1 } of peers) {
    const { answer } = await turn({ side, solver });
    const agreeing = answer.filter((theirs, i) => Math.abs(ours[i] - theirs) <= tolerance).length;
    if (answer.length !== ours.length || !(agreeing / answer.length >= share))
      throw new Error(
        `${name}: only ${agreeing} of ${answer.length} numbers from ${side} ${solver} agree with our ${ours.length}.`,
      );
  }
  for (let round = 0; round < rounds; round++) {
    for (const each of sides)
      if (round < 3 || round * median(each.times) < patience) each.times.push((await turn(each)).ms);
  }
  const [own, ...theirs] = sides.map(({ side, solver, times }) => ({ peer: solver || side, ms: median(times) }));
  return [own, ...theirs.sort((a, b) => a.ms - b.ms)];
}

const chosen = (all) => all.filter(({ name }) => new RegExp(process.env.ONLY ?? "").test(name));

export async function fits() {
  const table = [];
  for (const { name, work, target, peers } of chosen(races)) {
    const page = await benchPage();
    const row = { work: `${name}, ${work.rows.toLocaleString("en")} × ${work.features}` };
    const kinds = process.env.SAMPLES?.split(",") ?? Object.keys(samples);
    for (const kind of kinds) {
      const [own, { peer, ms }] = await race(page, `${name}, ${kind}`, samples[kind](work), peers);
      if (kind === kinds[0]) Object.assign(row, { "ours, ms": rounded(own.ms), peer, "theirs, ms": rounded(ms) });
      row[kind] = rounded(own.ms / ms);
    }
    table.push({ ...row, ...(target && { target, verdict: verdict(kinds.every((kind) => row[kind] <= target)) }) });
    await page.close();
  }
  return table;
}

export async function browsers() {
  const [page, table] = [await benchPage(), []];
  for (const { name, work, peers } of chosen(browserRaces)) {
    const [own, ...theirs] = await race(page, name, work, peers);
    table.push({
      work: name,
      "ours, ms": rounded(own.ms),
      ...Object.fromEntries(theirs.map(({ peer, ms }) => [peer, rounded(ms)])),
    });
  }
  await page.close();
  return table;
}

/** The first call of a new page, against its fifth. */
export async function cold() {
  const table = [];
  for (const { name, work } of chosen(races).filter((each) =>
    /^(least_squares|logistic|tree|pca|csv)$/.test(each.work.work),
  )) {
    const runs = [];
    for (let i = 0; i < 3; i++) {
      const [page, times] = [await benchPage(), []];
      for (let call = 0; call < 5; call++) times.push((await inChromium({ ...work, side: "chalkline" }, page)).ms);
      runs.push(times);
      await page.close();
    }
    const [first, fifth] = [0, 4].map((call) => median(runs.map((times) => times[call])));
    table.push({ work: name, "first, ms": rounded(first), "fifth, ms": rounded(fifth), ratio: rounded(first / fifth) });
  }
  return table;
}
