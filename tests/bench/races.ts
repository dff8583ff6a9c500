// Each piece of work, its peers and its target. `share` of a peer's numbers must be within `tolerance` of ours.

const sklearn = (tolerance, more = {}) => ({ side: "scikit-learn", tolerance, ...more });
const solvers = (tolerance, ...names) => names.map((solver) => sklearn(tolerance, { solver }));
const size = (work, rows, features, more = {}) => ({ work, rows, features, ...more });

// Each side makes its own random draws, and its own bins.
const roughly = (tolerance, ...sides) => sides.map((side) => ({ side, tolerance, share: 0.97 }));

/** The target is a ratio to the fastest peer. */
export const races = [
  ["least squares", size("least_squares", 100_000, 20), 0.5, [sklearn(1e-9)]],
  ["logistic", size("logistic", 100_000, 20), 0.5, solvers(1e-5, "lbfgs", "newton-cholesky", "newton-cg", "liblinear")],
  ["softmax of 10", size("softmax", 50_000, 20, { classes: 10 }), 0.5, solvers(1e-6, "newton-cholesky")],
  [
    "softmax, separated",
    size("softmax", 50_000, 20, { classes: 10, separated: true }),
    0.5,
    // There is no maximum, so each side stops somewhere. We do at a deviance of 0.01, within half of that of every 0 and 1.
    solvers(0.005, "newton-cholesky"),
  ],
  ["wide logistic", size("logistic", 20_000, 400), 1, solvers(1e-5, "newton-cholesky")],
  [
    "logistic, 400 categories",
    size("categories", 40_000, 6, { levels: 400 }),
    1,
    solvers(1e-3, "lbfgs", "newton-cholesky", "newton-cg"),
  ],
  ...["plain", "commas", "dates"].map((spelling) => [
    `CSV, ${spelling}`,
    size("csv", 100_000, 15, { spelling }),
    1,
    [{ side: "pandas", tolerance: 1e-12 }],
  ]),
  ["k-NN map", size("knn", 1000, 2), 0.1, [sklearn(0.07, { share: 0.99 })]],
  // It takes the first k of the rows that tie, where we give each a share.
  ["k-NN, tied rows", size("neighbours", 50_000, 3, { shape: "tied" }), 0.5, [sklearn(0.45, { share: 0.95 })]],
  ["k-NN, 50 dimensions", size("neighbours", 20_000, 50), 2, [sklearn(1e-12)]],
  // XGBoost rounds features to 32 bits.
  ["tree of depth 8", size("tree", 100_000, 20), 0.2, [{ side: "XGBoost", tolerance: 1e-4, share: 0.97 }]],
  ["forest of 100", size("forest", 10_000, 20), 0.25, roughly(0.25, "scikit-learn", "ranger")],
  ["boosting in 256 bins", size("boosting", 100_000, 20), 0.5, roughly(0.15, "XGBoost", "LightGBM")],
  // At their default tolerances these peers stop early.
  ["radial SVM", size("svm", 5000, 20), 0.5, [sklearn(0.005)]],
  ["lasso path of 100", size("path", 10_000, 100), 1, [sklearn(0.02), { side: "glmnet", tolerance: 0.02 }]],
  // Each side has its own starting weights, so only their accuracy is compared.
  ["network (8, 8)", size("network", 1000, 2), 0.05, [sklearn(0.06)]],
  ["8-means from 10 starts", size("k_means", 50_000, 12), 0.5, [sklearn(0.1)]],
  ["PCA with scores", size("pca", 100_000, 20), 1, [sklearn(1e-9)]],
  ...["linear", "logistic", "tree"].map((model) => [
    `predict, ${model}`,
    size("predict", 100_000, 20, { model }),
    undefined,
    [sklearn(1e-4, { share: 0.97 })],
  ]),
].map(([name, work, target, peers]) => ({ name, work, target, peers }));

/** Beside what else runs in a browser. */
export const browserRaces = [
  ["least squares", size("least_squares", 100_000, 20), ["webR", "ml.js"], 1e-9],
  ["logistic", size("logistic", 100_000, 20), ["webR"], 1e-7],
  ["1,000 descent steps", size("descent", 1000, 2), ["ml.js"], 1e-10],
].map(([name, work, sides, tolerance]) => ({ name, work, peers: sides.map((side) => ({ side, tolerance })) }));
