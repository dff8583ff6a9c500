// Chalkline’s side of each race: the work, through the public API, and how to read its answer.
import { mapCells } from "./sample.ts";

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

const first200 = (x) =>
  tableOf(
    x.map((column) => column.slice(0, 200)),
    new Float64Array(200),
  );

export const ours = (engine, readTable) => ({
  softmax: ({ x, label }) => [
    () => engine.fit(tableOf(x, label), { model: "logistic", formula: "y ~ .", multiclass: "softmax" }),
    (fit) => engine.predict(fit, first200(x)).probabilities,
  ],
  categories({ x: [codes, ...rest], label }) {
    const x = [Array.from(codes, (code) => `c${`${code}`.padStart(3, "0")}`), ...rest];
    return [
      () => engine.fit(tableOf(x, label), { model: "logistic", formula: "y ~ ." }),
      (fit) => fit.cases.fitted.slice(0, 200),
    ];
  },
  csv: ({ bytes }) => [() => readTable(bytes), ({ columns }) => columns.at(-1).values],
  neighbours({ x, label, shape }) {
    const fifth = (column) => column.filter((_, i) => i % 5 === 0).map((value) => (shape === "tied" ? value : -value));
    const [spec, fresh] = [
      { model: "knn", formula: "factor(y) ~ .", k: 15, standardize: false, scored: false },
      tableOf(x.map(fifth), fifth(label)),
    ];
    return [() => engine.predict(engine.fit(tableOf(x, label), spec), fresh), eventChances];
  },
  network: ({ x, label }) => [
    () => engine.fit(tableOf(x, label), { model: "network", formula: "factor(y) ~ .", hidden: [8, 8], batch: 10 }),
    (fit) => [fit.metrics.accuracy],
  ],
  predict({ x, signal, label, model }) {
    const table = tableOf(x, model === "linear" ? signal : label);
    const fit = engine.fit(
      table,
      model === "tree" ? { model, formula: "factor(y) ~ .", maxDepth: 8 } : { model, formula: "y ~ ." },
    );
    return [() => engine.predict(fit, table), (made) => made.values ?? eventChances(made)];
  },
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
