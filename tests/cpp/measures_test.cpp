#include "validate/measures.hpp"

#include <cmath>

#include "core/random.hpp"
#include "helpers.hpp"
#include "table/generators.hpp"
#include "validate/inspection.hpp"
#include "validate/threshold.hpp"

using namespace chalkline;
using namespace chalkline::test;

namespace {

/// Two hits, one miss, two false alarms and three rows rightly passed over.
Outcomes eight_answers() {
  Outcomes outcomes;
  outcomes.rows = {0, 1, 2, 3, 4, 5, 6, 7};
  outcomes.classes = {"no", "yes"};
  outcomes.observed = vector_of({1, 1, 1, 0, 0, 0, 0, 0});
  outcomes.predicted = vector_of({1, 1, 0, 1, 1, 0, 0, 0});
  outcomes.chances = vector_of({0.9, 0.6, 0.3, 0.7, 0.6, 0.2, 0.2, 0.1});
  outcomes.weights = Vector::Ones(8);
  outcomes.folds = {0, 1, 0, 1, 0, 1, 0, 1};
  return outcomes;
}

}  // namespace

TEST_CASE("each measure of two classes, worked by hand") {
  const Outcomes outcomes = eight_answers();
  CHECK_THAT(measure_of(outcomes, Metric::ErrorRate), near(3.0 / 8));
  CHECK_THAT(measure_of(outcomes, Metric::BalancedError), near((1.0 / 3 + 2.0 / 5) / 2));
  CHECK_THAT(measure_of(outcomes, Metric::Precision), near(2.0 / 4));
  CHECK_THAT(measure_of(outcomes, Metric::Recall), near(2.0 / 3));
  CHECK_THAT(measure_of(outcomes, Metric::Auc), near((5 + 3.5 + 3) / 15));
  CHECK_THAT(measure_of(outcomes, Metric::LogLoss),
             near(-std::log(0.9 * 0.6 * 0.3 * 0.3 * 0.4 * 0.8 * 0.8 * 0.9) / 8));
  CHECK(confusion_of(outcomes).isApprox(Matrix{{3, 2}, {1, 2}}));
  CHECK(std::isnan(measure_of(outcomes.subset({3, 4, 5}), Metric::Auc)));
  CHECK_THAT(threshold_curve(outcomes.observed, outcomes.chances).average_precision,
             near((1 + 2.0 / 4 + 3.0 / 5) / 3));
}

TEST_CASE("a paired difference is taken fold by fold, on the rows that both models have") {
  const Outcomes first = eight_answers();
  CHECK_THAT(measurement_of(first, Metric::ErrorRate).standard_error, near((0.5 - 0.25) / 2));
  Outcomes perfect = first;
  perfect.predicted = perfect.observed;
  const Measurement gap =
      paired_difference(first, perfect.subset({0, 1, 2, 5, 6, 7}), Metric::ErrorRate);
  CHECK_THAT(gap.value, near(1.0 / 6));
  CHECK_THAT(gap.standard_error, near(1.0 / 6));
  CHECK(paired_difference(first, first, Metric::ErrorRate).standard_error == 0);
}

TEST_CASE("shuffling a column of a linear model costs twice its term's variance") {
  const Array x = noise_column(4000, 1);
  const Array idle = noise_column(4000, 2);
  const Array y = 3 * x + 0.1 * noise_column(4000, 3).array();
  const Table table = table_of({{"x", x}, {"idle", idle}, {"y", y}});
  const auto all = permutation_importance(table, {.formula = "y ~ x + idle"}, Metric::Mse, 1);
  REQUIRE(all.size() == 2);
  CHECK_THAT(all[0].loss.value, near(2 * 9 * x.square().mean(), 0.05));
  CHECK_THAT(all[1].loss.value, WithinAbs(0, 1e-3));
}

TEST_CASE("partial dependence averages a product over the other column") {
  const Table table = table_of({numbers("a", {1, 2, 3, 4, 5, 6}), numbers("b", {2, 0, 5, 1, 3, 7}),
                                numbers("y", {2, 0, 15, 4, 15, 42})});
  const auto found = partial_dependence(table, linear(table, "y ~ a * b").predictor, "a");
  REQUIRE(found.numbers.size() > 1);
  CHECK((found.means.col(0) - 3 * found.numbers).norm() < 1e-9);
}
