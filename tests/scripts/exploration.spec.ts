// Derived columns and what Explore draws, on a table with gaps, against R and Python.
import { expect, test } from "@playwright/test";
import { decodeColumn } from "../../web/engine/encode.ts";
import { dataset, remote } from "../web/support.ts";
import { expectClose, vectorsFrom } from "./languages.ts";

const names = { bill_length_mm: "a", bill_depth_mm: "b", body_mass_g: "w", species: "g", sex: "s" };
const { columns } = await dataset("penguins.csv");
const table = {
  columns: columns.filter(({ name }) => names[name]).map(({ name, values }) => ({ name: names[name], values })),
};
const only = (...wanted) => ({ columns: wanted.map((name) => table.columns.find((each) => each.name === name)) });

const rules = [
  "log(a) * b^2",
  "is.na(s)",
  'a > 45 & s == "male"',
  'a > 45 | s == "male"',
  '!(s %in% c("male"))',
  'ifelse(is.na(s), "unknown", s)',
  'ifelse(s == "male", a, -b)',
  "cut(w, c(-Inf, 4000, 5000, Inf))",
  'grepl("^[AG]", g) & b < 18',
  'sub("(.)(.*)", "\\\\2\\\\1", g)',
  'gsub("[aeiou]", "", s)',
  "substr(g, 2, 4)",
  "nchar(g) + w %/% 1000",
  "a / 7 > median(a / 7)",
  "scale(b)",
  "cut(a, unique(c(-Inf, median(w) / 100, median(w) / 100, 50, Inf)))",
];

const asText = (value) =>
  value === null || Number.isNaN(value) ? "NA" : typeof value === "number" ? value.toFixed(8) : value;

const derived = async (rule) => Array.from(decodeColumn(await remote().deriveColumn(table, rule)).values, asText);

test("a derived column is R's, gaps and all", async () => {
  const frozen = await Promise.all(rules.map((rule) => remote().frozenRule(table, rule)));
  const written = (rule) =>
    `d[] <- lapply(d, as.vector); x <- with(d, ${rule}); ifelse(is.na(x), "NA", if (is.numeric(x)) sprintf("%.8f", x) else as.character(x))`;
  const typed = rules.map((rule) => rule.replace(/median\(([^)]*)\)/g, "median($1, na.rm = TRUE)"));
  const answers = await vectorsFrom("R", table, [...typed, ...frozen].map(written));
  for (const [i, rule] of rules.entries()) {
    const ours = await derived(rule);
    expect(ours, rule).toEqual(answers[i]);
    expect(ours, frozen[i]).toEqual(answers[rules.length + i]);
  }
});

test("the same rule in Python groups the rows in the same way", async () => {
  const spelled = await Promise.all(
    rules.map(async (rule) => remote().pythonRule(table, await remote().frozenRule(table, rule))),
  );
  const answers = await vectorsFrom(
    "Python",
    table,
    spelled.map(
      (code) =>
        `pd.factorize((${code}).map(lambda x: round(x, 8) if isinstance(x, float) else x, na_action="ignore"))[0]`,
    ),
  );
  for (const [i, rule] of rules.entries()) {
    const ours = await derived(rule);
    const seen = [...new Set(ours)].filter((each) => each !== "NA");
    expect(
      ours.map((each) => seen.indexOf(each)),
      rule,
    ).toEqual(answers[i].map(Number));
  }
});

test("histograms, box plots, counts and correlations are R's", async () => {
  const engine = remote();
  const { breaks, counts } = await engine.histogram(table, "w", "", 12);
  const boxes = await engine.boxPlots(table, "a", "g");
  const crossed = await engine.contingency(table, "g", "s");
  const [ratio, cramer] = await engine.associations(only("a", "s", "g"), "g");
  const wanted = {
    [`hist(d$w, c(${breaks}), plot = FALSE)$counts`]: counts[0],
    "sapply(split(d$a, d$g), function(x) quantile(x, 1:3 / 4, na.rm = TRUE))": boxes.flatMap(({ spread }) => [
      spread.lowerQuartile,
      spread.median,
      spread.upperQuartile,
    ]),
    "boxplot(a ~ g, d, plot = FALSE)$stats[c(1, 5), ]": boxes.flatMap((box) => [box.lowerWhisker, box.upperWhisker]),
    "prop.table(table(d$g, d$s), 1)": crossed.shares.flatMap((column) => [...column]),
    'cor(d[c("a", "b", "w")], use = "pairwise")': (await engine.correlations(only("a", "b", "w"))).flatMap((column) => [
      ...column,
    ]),
    "sqrt(summary(lm(a ~ g, d))$r.squared)": [ratio.correlation],
    "x <- table(d$s, d$g); sqrt(chisq.test(x)$statistic / sum(x))": [cramer.correlation],
    "p <- prop.table(table(d$s, d$g)); sum(p * log2(p / outer(rowSums(p), colSums(p))))": [cramer.information],
  };
  const answers = await vectorsFrom("R", table, Object.keys(wanted));
  for (const [i, [line, values]] of Object.entries(wanted).entries())
    expectClose(answers[i].map(Number), [...values], line);
});
