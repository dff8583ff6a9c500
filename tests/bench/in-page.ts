// The sides that run in Chromium. Each prepares its input untimed, and gives the work and how to read its answer.
import LogisticRegression from "ml-logistic-regression";
import { Matrix } from "ml-matrix";
import MultivariateLinearRegression from "ml-regression-multivariate-linear";
import { ours } from "./ours.ts";
import { csvOf, keyOf, sample } from "./sample.ts";

const samples = new Map();

function dataOf(request) {
  const [{ rows, features, spelling }, key] = [request, keyOf(request)];
  if (!samples.has(key)) samples.set(key, spelling ? new TextEncoder().encode(csvOf(request)) : sample(request));
  if (spelling) return { bytes: samples.get(key) };
  const columns = Array.from({ length: features + 2 }, (_, j) => samples.get(key).subarray(j * rows, (j + 1) * rows));
  return { ...request, x: columns.slice(0, -2), signal: columns.at(-2), label: columns.at(-1) };
}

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
  const { createEngine, readTable } = await import(`${location.origin}/${build}.js`);
  const engine = await createEngine();
  WebAssembly.instantiate = instantiate;
  return { ...ours(engine, readTable), heap: () => memory.buffer.byteLength };
}

const sides = { "ml.js": mlJs, webR: r };

Object.assign(window, {
  async measure(request) {
    const { side, work, rows, times = 1 } = request;
    sides[side] ??= await watched(side);
    const [run, answerOf] = await sides[side][work](dataOf(request));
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
