import { expect, test } from "vitest";
import { isAmong } from "../../../web/questions/word/spelling.ts";

test.each([
  ["The Residuals", "residual"],
  ["regularization", "regularisation"],
  ["naïve Bayes’", "Naive Bayes"],
  ["over-fitting", "overfitting"],
  ["ｋ－ｍｅａｎｓ", "k means"],
  ["R²", "R2"],
  ["−1", "-1"],
  ["过拟合", "过拟合"],
])("“%s” is “%s”", (typed, answer) => expect(isAmong(typed, [answer])).toBe(true));

test.each([
  ["L1", "L2"],
  ["type I error", "type II error"],
  ["not overfitting", "overfitting"],
  ["overfitting or underfitting", "overfitting"],
  ["k-means", "k-means++"],
  ["-1", "1"],
  ["0.5", "05"],
  ["A", "B"],
  ["かいき", "かいぎ"],
])("“%s” is not “%s”", (typed, answer) => expect(isAmong(typed, [answer])).toBe(false));
