// The sides that run in Chromium. Each prepares its input untimed, and gives the work and how to read its answer.
import KNN from "ml-knn";
import LogisticRegression from "ml-logistic-regression";
import { Matrix } from "ml-matrix";
import MultivariateLinearRegression from "ml-regression-multivariate-linear";
import { mapCells, sample } from "./sample.ts";

const samples = new Map();

function dataOf(rows, features) {
  const key = `${rows} ${features}`;
  if (!samples.has(key)) samples.set(key, sample(rows, features));
  const columns = Array.from({ length: features + 2 }, (_, j) => samples.get(key).subarray(j * rows, (j + 1) * rows));
  return { x: columns.slice(0, -2), signal: columns.at(-2), label: columns.at(-1) };
}

const tableOf = (x, y) => ({
  columns: [...x.map((values, j) => ({ name: `x${j + 1}`, values })), { name: "y", values: y }],
});
const estimates = ({ coefficients }) => coefficients.map(({ estimate }) => estimate);
const eventChances = ({ probabilities }) => probabilities.filter((_, i) => i % 2 === 1);
const axis = (column) => ({ column, from: -3, to: 3, cells: mapCells });

/** The first rows, mirrored, are new ones from the same distribution. */
const onNewRows = (engine, x) => (fit) =>
  eventChances(
    engine.predict(
      fit,
      tableOf(
        x.map((column) => column.slice(0, 200).map((value) => -value)),
        new Float64Array(200),
      ),
    ),
  );

const ours = (engine) => ({
  least_squares: ({ x, signal }) => [
    () => engine.fit(tableOf(x, signal), { model: "linear", formula: "y ~ ." }),
    estimates,
  ],
  logistic: ({ x, label }) => [() => engine.fit(tableOf(x, label), { model: "logistic", formula: "y ~ ." }), estimates],
  descent: ({ x, label }) => [
    () => engine.fit(tableOf(x, label), { model: "logistic", formula: "y ~ .", solver: "descent", standardize: false }),
    (fit) => (fit.descent.run.path.loss.length === 1001 ? estimates(fit) : []),
  ],
  knn: ({ x, label }) => [
    () => {
      const fit = engine.fit(tableOf(x, label), { model: "knn", formula: "factor(y) ~ .", k: 15, standardize: false });
      return engine.map(fit, { x: axis("x1"), y: axis("x2") });
    },
    eventChances,
  ],
  tree: ({ x, label }) => [
    () => engine.fit(tableOf(x, label), { model: "tree", formula: "factor(y) ~ .", maxDepth: 8 }),
    (fit) => fit.cases.fitted,
  ],
  forest: ({ x, label }) => [
    () => engine.fit(tableOf(x, label), { model: "forest", formula: "factor(y) ~ ." }),
    onNewRows(engine, x),
  ],
  boosting: ({ x, label }) => [
    () => engine.fit(tableOf(x, label), { model: "boosting", formula: "factor(y) ~ .", bins: 256 }),
    onNewRows(engine, x),
  ],
  svm: ({ x, label }) => [
    () => engine.fit(tableOf(x, label), { model: "svm", formula: "y ~ ." }),
    (fit) => fit.cases.fitted,
  ],
  k_means: ({ x, signal }) => [
    () => engine.cluster(tableOf(x, signal), { formula: "~ . - y", k: 8, standardize: false }),
    ({ withinSS }) => [withinSS / signal.length],
  ],
  pca: ({ x, signal }) => [() => engine.pca(tableOf(x, signal), { formula: "~ . - y" }), ({ sd }) => sd],
  path: ({ x, signal }) => [
    () => engine.path(tableOf(x, signal), { model: "linear", formula: "y ~ ." }),
    ({ standardized }) => standardized.flatMap((theta) => [...theta.slice(1)]),
  ],
});

const rowsOf = (x) => Array.from(x[0], (_, row) => x.map((column) => column[row]));

const mlJs = {
  least_squares({ x, signal }) {
    const [rows, y] = [new Matrix(rowsOf(x)), Matrix.columnVector([...signal])];
    return [
      () => new MultivariateLinearRegression(rows, y),
      ({ weights }) => [weights.at(-1), ...weights.slice(0, -1)].flat(),
    ];
  },
  descent({ x, label }) {
    const [rows, y] = [new Matrix(rowsOf(x).map((row) => [1, ...row])), Matrix.columnVector([...label])];
    // It sums the gradient over the rows, and its first classifier is of "not 0".
    const model = new LogisticRegression({ numSteps: 1000, learningRate: 0.1 / label.length });
    return [() => model.train(rows, y), () => model.classifiers[0].weights.to1DArray()];
  },
  knn({ x, label }) {
    const ticks = Array.from({ length: mapCells }, (_, i) => -3 + (6 * i) / (mapCells - 1));
    const [rows, grid] = [rowsOf(x), ticks.flatMap((up) => ticks.map((across) => [across, up]))];
    return [() => new KNN(rows, [...label], { k: 15 }).predict(grid), (labels) => labels];
  },
};

let webR = null;

async function startWebR() {
  const { WebR } = await import(`${location.origin}/webr/webr.js`);
  const started = new WebR({ baseUrl: "/webr/" });
  await started.init();
  return started;
}

const inR = (target, code) => async (data) => {
  webR ??= await startWebR();
  await webR.objs.globalEnv.bind("x", await new webR.RDouble(data.x.flatMap((column) => [...column])));
  await webR.objs.globalEnv.bind("y", await new webR.RDouble([...data[target]]));
  await webR.evalRVoid("x <- cbind(1, matrix(x, length(y))); invisible(gc())");
  return [() => webR.evalRRaw(code, "number[]"), (answer) => answer];
};

const r = {
  least_squares: inR(
    "signal",
    "f <- lm.fit(x, y); se <- sqrt(diag(chol2inv(f$qr$qr)) * sum(f$residuals^2) / f$df.residual); f$coefficients",
  ),
  logistic: inR("label", "suppressWarnings(glm.fit(x, y, family = binomial()))$coefficients"),
};

/** An engine, and the size of its heap, which the API does not give out. */
async function watched(build) {
  const { instantiate } = WebAssembly;
  let memory = null;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    memory = Object.values(instance.exports).find((each) => each instanceof WebAssembly.Memory);
    return instance;
  };
  const engine = await (await import(`${location.origin}/${build}.js`)).createEngine();
  WebAssembly.instantiate = instantiate;
  return { ...ours(engine), heap: () => memory.buffer.byteLength };
}

const sides = { "ml.js": mlJs, webR: r };

Object.assign(window, {
  async measure({ side, work, rows, features, times = 1 }) {
    sides[side] ??= await watched(side);
    const [run, answerOf] = await sides[side][work](dataOf(rows, features));
    let result = null;
    const start = performance.now();
    for (let i = 0; i < times; i++) result = await run();
    const ms = performance.now() - start;
    return { ms, heap: sides[side].heap?.(), answer: rows > 100_000 ? [] : JSON.stringify([...answerOf(result)]) };
  },
  async startWebR() {
    const start = performance.now();
    await startWebR();
    return performance.now() - start;
  },
});
