// The WebAssembly build against answers from R. See tests/reference/fill-expected.R.
// learners.json is from glmnet, e1071, MASS, rpart, and the range of ranger's errors over 30 seeds, widened by a tenth.
// The deviances in hard-fits.json come from Newton's method in 100-digit arithmetic.
import { expect, test } from "vitest";
import cases from "../reference/cases.json";
import formulas from "../reference/formulas.json";
import hardFits from "../reference/hard-fits.json";
import learners from "../reference/learners.json";
import realFits from "../reference/real-fits.json";
import { dataset, engine, tableOf } from "./support.ts";

function expectMatch(got, wanted, digits, path) {
  if (wanted === null) {
    expect(got, path).toBeNaN();
  } else if (typeof wanted === "number") {
    // A far-tail p-value magnifies the error of its statistic.
    const tolerance = 10 ** -(path.endsWith(".p") ? Math.min(digits, 4) : digits);
    const scale = wanted === 0 || path.includes("probabilities") ? 1 : Math.abs(wanted);
    expect(Math.abs(got - wanted), `${path}: ${got} against ${wanted}`).toBeLessThanOrEqual(tolerance * scale);
  } else if (wanted.between) {
    expect(got, path).toBeGreaterThanOrEqual(wanted.between[0]);
    expect(got, path).toBeLessThanOrEqual(wanted.between[1]);
  } else if (typeof wanted === "object") {
    if (Array.isArray(wanted)) expect(got, path).toHaveLength(wanted.length);
    for (const [key, value] of Object.entries(wanted)) expectMatch(got[key], value, digits, `${path}.${key}`);
  } else {
    expect(got, path).toBe(wanted);
  }
}

test.each([...cases, ...formulas, ...hardFits, ...learners, ...realFits])("$name", async (given) => {
  const { data, spec, predict, score, interval, call, digits = 15, expect: wanted } = given;
  const table = typeof data === "string" ? await dataset(data) : tableOf(data);
  if (call) {
    expectMatch(engine[call](table, ...given.with), wanted, digits, "");
    return;
  }
  if (wanted.error) {
    expect(() => engine.fit(table, spec)).toThrow(wanted.error);
    return;
  }
  const fit = engine.fit(table, spec);
  if (score) {
    expect(engine.score(fit, tableOf(score)).notes.join()).toContain(wanted.noted);
    return;
  }
  expectMatch(
    { fit, prediction: predict && engine.predict(fit, tableOf(predict), interval && { interval }) },
    wanted,
    digits,
    "",
  );
});
