// Fitting, beside the peers. The sides take turns, so that a busy moment slows them all alike.
import { benchPage, inChromium, inPython, median, rounded, verdict } from "./stand.ts";

const within = (tolerance) => (ours, theirs) => Math.abs(ours - theirs) <= tolerance;
const solvers = ["lbfgs", "newton-cg", "newton-cholesky", "liblinear", "sag", "saga"];

/** `share` of a peer's numbers must `agree` with ours. The target is a ratio to the fastest peer named in it. */
export const races = [
  {
    name: "least squares, 100,000 × 20",
    work: { work: "least_squares", rows: 100_000, features: 20 },
    target: ["scikit-learn", 0.75],
    peers: ["scikit-learn", "webR", "ml.js"].map((side) => ({ side, agree: within(1e-9) })),
  },
  {
    name: "logistic, 100,000 × 20",
    work: { work: "logistic", rows: 100_000, features: 20 },
    target: ["scikit-learn", 1],
    // scikit-learn keeps its default tolerance, which stops it up to a standard error short of the answer.
    peers: [
      ...solvers.map((solver) => ({ side: "scikit-learn", solver, agree: within(0.02) })),
      { side: "webR", agree: within(1e-7) },
    ],
  },
  {
    name: "1,000 descent steps, 1,000 × 2",
    work: { work: "descent", rows: 1000, features: 2 },
    target: ["ml.js", 0.05],
    peers: [{ side: "ml.js", agree: within(1e-10) }],
  },
  {
    name: "k-NN map, 256 × 256",
    work: { work: "knn", rows: 1000, features: 2 },
    target: ["scikit-learn", 0.15],
    peers: [
      { side: "scikit-learn", agree: within(1e-12) },
      { side: "ml.js", agree: (share, label) => Math.round(share) === label },
    ],
  },
  {
    name: "tree of depth 8, 100,000 × 20",
    work: { work: "tree", rows: 100_000, features: 20 },
    target: ["scikit-learn", 0.15],
    // It rounds features to 32 bits, and breaks ties between splits at random.
    peers: [{ side: "scikit-learn", agree: within(1e-12), share: 0.999 }],
  },
];

const moreRaces = [1, 10].flatMap((smaller) =>
  [
    // Each side makes its own random draws, and its own bins.
    ["forest of 100", "forest", 10_000, 20, 0.25, ["scikit-learn"], 0.2],
    ["boosting in 256 bins", "boosting", 100_000, 20, 0.5, ["XGBoost", "LightGBM"], 0.15],
    // At their default tolerances the peers stop early.
    ["radial SVM", "svm", 5000, 20, 0.5, ["scikit-learn"], 0.005],
    ["lasso path of 100", "path", 10_000, 100, 1, ["scikit-learn"], 0.01],
    ["8-means from 10 starts", "k_means", 50_000, 12, 0.5, ["scikit-learn"], 0.05],
    ["PCA with scores", "pca", 100_000, 20, 1, ["scikit-learn"], 1e-9],
  ].map(([name, work, rows, features, ratio, sides, tolerance]) => ({
    name: `${name}, ${(rows / smaller).toLocaleString("en")} × ${features}`,
    work: { work, rows: rows / smaller, features },
    target: [sides.join(), ratio],
    peers: sides.map((side) => ({ side, agree: within(tolerance), share: tolerance > 0.1 ? 0.97 : 1 })),
  })),
);

const native = ["scikit-learn", "XGBoost", "LightGBM"];

const rounds = 15;

/** A side that takes longer than this in all has fewer turns, but three at least. */
const patience = 8000;

export const fits = () => run(races);

export const learners = () => run(moreRaces);

async function run(all) {
  const page = await benchPage();
  const table = [];
  for (const { name, work, target, peers } of all) {
    const sides = [{ side: "chalkline" }, ...peers].map((each) => ({ ...each, times: [] }));
    const turn = ({ side, solver }) =>
      native.includes(side) ? inPython({ ...work, side, solver }) : inChromium(page, { ...work, side });
    const { answer: ours } = await turn(sides[0]);
    for (const peer of peers) {
      const { answer } = await turn(peer);
      const agreeing = answer.filter((theirs, i) => peer.agree(ours[i], theirs)).length;
      if (answer.length !== ours.length || !(agreeing / answer.length >= (peer.share ?? 1)))
        throw new Error(
          `${name}: only ${agreeing} of ${answer.length} numbers from ${peer.side} ${peer.solver ?? ""} agree with ours.`,
        );
    }
    for (let round = 0; round < rounds; round++) {
      for (const each of sides)
        if (round < 3 || round * median(each.times) < patience) each.times.push((await turn(each)).ms);
    }
    const [own, ...theirs] = sides.map(({ side, solver, times }) => ({ side, solver, ms: median(times) }));
    const fastest = Math.min(...theirs.filter(({ side }) => target[0].includes(side)).map(({ ms }) => ms));
    for (const { side, solver, ms } of theirs) {
      table.push({
        work: name,
        "ours, ms": rounded(own.ms),
        peer: solver ? `${side} ${solver}` : side,
        "theirs, ms": rounded(ms),
        ratio: rounded(own.ms / ms),
        ...(ms === fastest && { target: target[1], verdict: verdict(own.ms / ms <= target[1]) }),
      });
    }
  }
  await page.close();
  return table;
}
