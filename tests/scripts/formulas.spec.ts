// Formulas, summaries, diagnostics and selection, against what R makes of the same table there and then.
import { expect, test } from "@playwright/test";
import { dataset, engine, remote } from "../web/support.ts";
import { expectClose, vectorsFrom } from "./languages.ts";

const { columns } = await dataset("penguins.csv");
const names = {
  bill_length_mm: "a",
  bill_depth_mm: "b",
  flipper_length_mm: "f",
  body_mass_g: "y",
  species: "g",
  sex: "s",
};
const rows = [...columns[0].values.keys()].filter((row) => columns.every(({ values }) => values[row]));
const table = {
  columns: [
    ...columns
      .filter(({ name }) => names[name])
      .map(({ name, values }) => ({ name: names[name], values: values.filter((_, row) => rows.includes(row)) })),
    { name: "w", values: Float64Array.from(rows, (row) => 1 + (row % 4)) },
    { name: "yes", values: Float64Array.from(rows, (row) => (row * 7) % 5) },
  ],
};

const inLanguage = (language, lines) => vectorsFrom(language, table, lines);

const terms = [
  "scale(a) + scale(b, center = FALSE) + scale(f, scale = FALSE)",
  "cut(a, 4)",
  "cut(f, c(-Inf, 190, 210, Inf))",
  "cut(f, c(172, 190, 231), include.lowest = TRUE)",
  "cut(f, c(172, 190, 231), right = FALSE, include.lowest = TRUE)",
  'cut(a, 3, labels = c("short", "middle", "long"))',
  "cut(a, quantile(a, c(0, 0.3, 1)), include.lowest = TRUE)",
  'factor(g, levels = c("Gentoo", "Adelie", "Chinstrap"), labels = c("big", "small", "small"))',
  'factor(w, labels = c("one", "two", "three", "four"))',
  "factor(w, levels = 4:1)",
  'ifelse(a > 45, "long", ifelse(b > 18, "Deep", "blunt"))',
  "ifelse(f > 200, log(abs(f - 200.5)), 0)",
  'I(g %in% c("Adelie", "Emperor")) + I(w %in% 2:3)',
  "I((190 - f) %% 7) + I(f %/% 10) + I(2 * f %% 3)",
  "round(a) + round(b / 3, 1) + round(f, -1) + floor(b) + ceiling(a)",
  "pmin(a, 45, f / 4.5) + pmax(b - 17, 0)",
  "I((a - min(a)) / (max(a) - min(a))) + I(b > median(b)) + I(f / sd(f) - mean(f)) + I(a > quantile(a, 0.9))",
  '(a > 40) * (s == "male" & b < 19)',
  "I((a > 40) + (b > 18)) + as.numeric(f > 200)",
  "poly(a, b, f, degree = 2, raw = TRUE)",
];

test("each term has R's name and coefficient", async () => {
  const all = [...terms, "poly(a, b, degree = 3)", "a + offset(10 * f) + offset(b)"];
  const answers = await inLanguage(
    "R",
    all.flatMap((each) => [`names(coef(lm(y ~ ${each}, d)))`, `coef(lm(y ~ ${each}, d))`]),
  );
  for (const [i, each] of all.entries()) {
    const { coefficients } = engine.fit(table, { model: "linear", formula: `y ~ ${each}` });
    expect(coefficients.map(({ term }) => term)).toEqual(answers[2 * i]);
    expectClose(
      answers[2 * i + 1].map(Number),
      coefficients.map(({ estimate }) => estimate),
      each,
    );
  }
});

test("each term's columns in Python give the same fit", async () => {
  const spelled = await Promise.all(terms.map((each) => remote().pythonFormula(table, `y ~ ${each}`, true)));
  const matrix = ({ columns }) =>
    `pd.DataFrame({${columns.map(({ expression }, j) => `${j}: ${expression}`)}}, index=d.index).astype(float).values`;
  const answers = await inLanguage(
    "Python",
    spelled.map((each) => `np.linalg.lstsq(${matrix(each)}, d["y"].values, rcond=1e-15)[0]`),
  );
  for (const [i, each] of terms.entries()) {
    const { coefficients } = engine.fit(table, { model: "linear", formula: `y ~ ${each}` });
    expectClose(
      answers[i].map(Number),
      coefficients.map(({ estimate }) => estimate),
      each,
    );
  }
});

const models = [
  { model: "linear", formula: "y ~ a * s + g" },
  { model: "linear", formula: "y ~ a + g", weights: "w" },
  { model: "linear", formula: "y ~ 0 + a + b" },
  { model: "logistic", formula: "s ~ a + g" },
  { model: "logistic", formula: "s ~ 0 + a + b" },
  { model: "logistic", formula: "s ~ a + offset(b / 10)", weights: "w" },
  { model: "logistic", formula: "cbind(yes, w) ~ a + g" },
  { model: "logistic", formula: "cbind(yes, 4 - yes) ~ a + offset(b / 9)", weights: "w" },
];

function inR({ model, formula, weights }) {
  const call = `${formula}, data = d${weights ? `, weights = ${weights}` : ""}`;
  const glm = (more) => `glm(${call}, family = binomial, control = list(epsilon = 1e-14, maxit = 100)${more})`;
  // Its standard errors are those of the step before, so it starts again from its answer.
  return model === "linear" ? `lm(${call})` : glm(`, start = coef(${glm("")})`);
}

for (const spec of models) {
  test(`the summary, intervals and diagnostics of ${spec.formula}${spec.weights ? ", weighted" : ""}`, async () => {
    const fit = engine.fit(table, spec);
    const { aic, bic, residualDf, sigma, r2, adjustedR2, f, deviance, nullDeviance, nullDf } = fit.metrics;
    const found = engine.diagnose(table, spec);
    const { lower, upper } = engine.predict(fit, table, { interval: "confidence" });
    const wanted = {
      "coef(summary(m))[, 1:2]": ["estimate", "se"].flatMap((key) => fit.coefficients.map((row) => row[key])),
      "c(AIC(m), BIC(m), df.residual(m))": [aic, bic, residualDf],
      "hatvalues(m)": found.leverage,
      "rstandard(m)": found.standardized,
      "cooks.distance(m)": found.cooks,
      ...(spec.model === "linear"
        ? {
            "with(summary(m), c(sigma, r.squared, adj.r.squared, fstatistic[[1]]))": [sigma, r2, adjustedR2, f],
            'predict(m, d, interval = "confidence")[, 2:3]': [...lower, ...upper],
          }
        : {
            "with(m, c(deviance, null.deviance, df.null))": [deviance, nullDeviance, nullDf],
            "with(predict(m, d, se.fit = TRUE), plogis(fit + qnorm(0.975) * c(-se.fit, se.fit)))": [...lower, ...upper],
          }),
    };
    const answers = await inLanguage(
      "R",
      Object.keys(wanted).map((line) => `m <- ${inR(spec)}; ${line}`),
    );
    for (const [i, [line, values]] of Object.entries(wanted).entries())
      expectClose(answers[i].map(Number), [...values], line);
  });
}

test("anova, and stepping among interactions, agree with R", async () => {
  const nested = ["y ~ a", "y ~ a + g", "y ~ a * g + s"].map((formula) => ({ model: "linear", formula, weights: "w" }));
  const widest = [
    { model: "linear", formula: "y ~ (a + b + g + s)^2 + yes" },
    { model: "logistic", formula: "s ~ a * g + b + w + yes" },
    { model: "linear", formula: "y ~ a + w + I(a + w) + yes + s + I(w - yes)" },
  ];
  const ways = widest.flatMap((spec) => ["forward", "backward"].map((method) => ({ spec, method })));
  const step = ({ spec, method }) => {
    const fitted = (formula) =>
      `${spec.model === "linear" ? "lm(" : "glm(family = binomial, "}formula = ${formula}, data = d)`;
    const from = method === "forward" ? spec.formula.replace(/~.*/, "~ 1") : spec.formula;
    return `step(${fitted(from)}, ${spec.formula}, direction = "${method}", trace = 0)$anova$AIC`;
  };
  const [tests, ...paths] = await inLanguage("R", [`unlist(anova(${nested.map(inR)})[-1, 5:6])`, ...ways.map(step)]);
  const later = engine.anova(table, nested).rows.slice(1);
  expectClose(
    tests.map(Number),
    ["statistic", "p"].flatMap((key) => later.map((row) => row[key])),
    "anova",
  );
  for (const [i, { spec, method }] of ways.entries())
    expectClose(
      paths[i].map(Number),
      engine.select(table, spec, { method }).steps.map(({ value }) => value),
      method,
    );
});
