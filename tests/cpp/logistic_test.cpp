#include <catch2/generators/catch_generators.hpp>

#include "helpers.hpp"
#include "learners/predict.hpp"
#include "stats/odds.hpp"
#include "validate/threshold.hpp"

using namespace chalkline;
using namespace chalkline::test;

TEST_CASE("a 2 × 2 table and the logistic fit to its rows agree") {
  Vector x = Vector::Zero(200);
  Vector y = Vector::Zero(200);
  x.tail(109).setOnes();
  y.segment(74, 49).setOnes();
  const Table rows = table_of({{"x", x}, {"y", y}});
  const Vector counts = cross_table(rows, "I(y > 0) ~ I(x > 0)").counts;
  REQUIRE(counts == Vector{{74, 17, 77, 32}});

  const OddsTable table = odds_table(counts, false);
  const Fit fit = logistic(rows, "y ~ x");
  const OddsEffect effect = odds_effect(fit.coefficients[1], 1);
  CHECK_THAT(table.odds_ratio.value(), near(32.0 * 74 / (77 * 17)));
  CHECK_THAT(table.risk_ratio.value(), near(32.0 * 91 / (109 * 17)));
  CHECK_THAT(fit.coefficients[0].estimate, near(std::log(17.0 / 74)));
  CHECK_THAT(effect.ratio, near(table.odds_ratio.value()));
  CHECK_THAT(effect.interval.value().lower, near(table.interval.value().lower));
  CHECK_THAT(table.interval.value().upper, near(std::exp(1.26197161685111)));
}

TEST_CASE("an empty cell gives 0 or ∞ unless it is corrected") {
  CHECK(odds_table(Vector{{5, 0, 3, 2}}, false).odds_ratio == infinity);
  CHECK(odds_table(Vector{{0, 5, 3, 2}}, false).odds_ratio == 0);
  CHECK_FALSE(odds_table(Vector{{5, 0, 3, 2}}, false).interval);
  CHECK_FALSE(odds_table(Vector{{5, 0, 3, 0}}, false).odds_ratio);
  CHECK_THAT(odds_table(Vector{{5, 0, 3, 2}}, true).odds_ratio.value(), near(2.5 / 3.5 * 11));
  CHECK_THAT(refusal([] { odds_table(Vector{{0, 0, 3, 2}}, true); }), ContainsSubstring("empty"));
  CHECK_THAT(refusal([] { odds_table(Vector{{1, -1, 3, 2}}, true); }), ContainsSubstring("whole"));
}

TEST_CASE("separation is found in any units, and a near miss is not mistaken for it") {
  const double unit = GENERATE(1e-100, 1.0, 1e9);
  const auto fit_to = [&](const std::vector<double>& x) {
    return logistic(table_of({{"x", vector_of(x) * unit}, numbers("y", {0, 0, 0, 1, 1, 1})}),
                    "y ~ x");
  };
  const Fit apart = fit_to({1, 2, 3, 4, 5, 6});
  CHECK(apart.status == Status::Separated);
  CHECK(std::isnan(apart.coefficients[1].p));
  CHECK_THAT(-apart.coefficients[0].estimate / apart.coefficients[1].estimate, near(3.5 * unit));
  CHECK(fit_to({1, 2, 3, 3, 4, 5}).status == Status::Separated);
  CHECK(fit_to({1, 2, 3.001, 3, 4, 5}).status == Status::Ok);
  CHECK(fit_to({1, 2, 4, 3, 5, 1e7}).status == Status::Ok);
}

TEST_CASE("one pure category separates a fit") {
  const Table table = table_of({labels("g", {"a", "a", "b", "b", "b", "c", "c"}),
                                labels("y", {"no", "yes", "no", "yes", "yes", "no", "no"})});
  const Fit fit = logistic(table, "y ~ g");
  CHECK(fit.status == Status::Separated);
  CHECK(fit.classes == Names{"no", "yes"});
  CHECK_THAT(fit.cases.fitted[2], WithinAbs(2.0 / 3, 0.01));
}

TEST_CASE("a probability of one half predicts the event, and a missing value nothing") {
  const Fit fit =
      logistic(table_of({numbers("x", {1, 1, 2, 2}), numbers("y", {0, 1, 0, 1})}), "y ~ x");
  const Prediction made = predict(fit.predictor, table_of({numbers("x", {7, not_available})}));
  CHECK(made.codes == Indices{1, -1});
  CHECK(made.probabilities.value()[1] == 0.5);
  CHECK(std::isnan(made.probabilities.value()[3]));
}

TEST_CASE("a target that is not a set of classes is refused") {
  const auto refused = [](const Column& y) {
    return refusal([&] { logistic(table_of({numbers("x", {1, 2, 3}), y}), "y ~ x"); });
  };
  CHECK_THAT(refused(labels("y", {"a", "a", ""})), ContainsSubstring("only one class, “a”"));
  CHECK_THAT(refused(numbers("y", {0.5, 1.5, 2.5})), ContainsSubstring("I(y >= 1.5)"));
}

TEST_CASE("a question that every row answers alike is named as a question") {
  const auto refused = [](const std::string& formula) {
    return refusal([&] { logistic(table_of({numbers("x", {1, 2, 3})}), formula); });
  };
  CHECK_THAT(refused("I(x >= 9) ~ 1"), ContainsSubstring("every row answers no to “x >= 9”"));
  CHECK_THAT(refused("x > 0 ~ 1"), ContainsSubstring("every row answers yes to “x > 0”"));
  CHECK_THAT(refused("I(x > 0) | I(x > 1) ~ 1"), ContainsSubstring("“I(x > 0) | I(x > 1)”"));
}

TEST_CASE("thresholds, the ROC curve and its area, with a tie") {
  const Vector observed{{0, 0, 1, 1, 1}};
  const Vector scores{{0.1, 0.5, 0.5, 0.3, 0.9}};
  const Decisions made = decide(observed, scores, 0.5);
  CHECK(made.true_positives == 2);
  CHECK(made.false_positives == 1);
  CHECK(made.mistakes == 2);
  const Roc roc = roc_curve(observed, scores);
  CHECK(roc.false_positive_rate == Vector{{0, 0, 0.5, 0.5, 1}});
  // Of the six pairs of an event and a non-event, four are in order and one is tied.
  CHECK_THAT(roc.area, near(4.5 / 6));
  CHECK_THAT(crossing(Vector{{-3, 2}}, logit(0.5)).value(), near(1.5));
  CHECK_FALSE(crossing(Vector{{-3, 0}}, 0));
}

TEST_CASE("pulling the classes fully apart separates them") {
  Vector x{{5, 1, 4, 3, 0, not_available}};
  const Vector y{{0, 0, 0, 1, 1, 1}};
  x += separating_shifts(x, y, 1)(y.cast<int>());
  CHECK(x.head(3).minCoeff() > x.segment(3, 2).maxCoeff());
}
