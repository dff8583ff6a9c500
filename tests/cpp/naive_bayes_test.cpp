#include <cmath>

#include "helpers.hpp"
#include "learners/predict.hpp"

using namespace chalkline;
using namespace chalkline::test;

namespace {

/// The probability of the second class at the one row of `probe`.
double chance(const Fit& fit, const std::vector<Column>& probe) {
  return predict(fit.predictor, table_of(probe)).probabilities.value().at(1);
}

Fit bayes(const std::vector<Column>& columns, double laplace = 1) {
  return fit_model(table_of(columns), {"y ~ .", NaiveBayes::Options{laplace}});
}

}  // namespace

TEST_CASE("naive Bayes multiplies a prior, a normal density and a smoothed share") {
  const Fit fit = bayes({numbers("x", {0, 1, 2, 2, 6}), labels("g", {"p", "p", "p", "p", "q"}),
                         labels("y", {"a", "a", "a", "b", "b"})});
  // In a, x has mean 1 and variance 1; in b, mean 4 and variance 8.
  const double a = 3.0 / 5 * std::exp(-4.0 / 2) * (0 + 1.0) / (3 + 2);
  const double b = 2.0 / 5 * std::exp(-1.0 / 16) / std::sqrt(8) * (1 + 1.0) / (2 + 2);
  CHECK_THAT(chance(fit, {numbers("x", {3}), labels("g", {"q"})}), near(b / (a + b)));
}

TEST_CASE("without smoothing, a category rules a class out, and ruling all out leaves the priors") {
  const Fit fit = bayes(
      {labels("g", {"p", "p", "q"}), labels("h", {"u", "u", "v"}), labels("y", {"a", "a", "b"})},
      0);
  CHECK(chance(fit, {labels("g", {"p"}), labels("h", {"u"})}) == 0);
  CHECK_THAT(chance(fit, {labels("g", {"p"}), labels("h", {"v"})}), near(1.0 / 3));
}

TEST_CASE("a class of one row, or of equal values, gets a narrow density and a note") {
  const Fit fit = bayes({numbers("x", {0, 1, 2, 5}), labels("y", {"a", "a", "a", "b"})});
  CHECK_THAT(fit.notes.at(0), ContainsSubstring("“x” does not vary where “y” is “b”"));
  CHECK(chance(fit, {numbers("x", {5})}) > 0.999);
  CHECK(chance(fit, {numbers("x", {4.9})}) < 0.001);
  CHECK_THAT(refusal([&] { chance(fit, {numbers("x", {1e200})}); }), ContainsSubstring("“x”"));
}

TEST_CASE("naive Bayes refuses an interaction and negative smoothing") {
  const Table table =
      table_of({numbers("a", {0, 1}), numbers("b", {1, 3}), labels("y", {"n", "y"})});
  CHECK_THAT(refusal([&] { fit_model(table, {"y ~ a * b", NaiveBayes::Options()}); }),
             ContainsSubstring("I(a * b)"));
  CHECK_THAT(refusal([&] { bayes(table.columns, -1); }), ContainsSubstring("“laplace”"));
}
