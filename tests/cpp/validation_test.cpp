#include "validate/validation.hpp"

#include <catch2/generators/catch_generators.hpp>

#include "core/random.hpp"
#include "helpers.hpp"
#include "stats/summary.hpp"
#include "table/generators.hpp"

using namespace chalkline;
using namespace chalkline::test;

TEST_CASE("the random numbers are SplitMix64's, and normal where they should be") {
  CHECK(Random(0).uniform() == static_cast<double>(0xE220A8397B1DCDAFU >> 11U) * 0x1p-53);
  CHECK(uniform_column(3, 0)[0] == Random(0).uniform());
  CHECK_THAT(uniform_column(20'000, 1).mean(), WithinAbs(0.5, 0.01));
  const Array sample = noise_column(20'000, 1);
  CHECK_THAT(sample.mean(), WithinAbs(0, 0.02));
  CHECK_THAT(standard_deviation(sample), WithinAbs(1, 0.02));
  CHECK(generate(Shape::Spirals, 30, 0.2, 5).columns[0].values.head(10) ==
        generate(Shape::Spirals, 10, 0.2, 5).columns[0].values);
}

TEST_CASE("leaving one out matches the closed form for a line") {
  const Table table = table_of({numbers("x", {1, 2, 3, 4}), numbers("y", {2, 3, 5, 4})});
  const Array residuals{{-0.3, -0.1, 1.1, -0.7}};
  const Array leverage{{0.7, 0.3, 0.3, 0.7}};
  CHECK_THAT(cross_validate(table, {.formula = "y ~ x"}, 10, 1).error,
             near((residuals / (1 - leverage)).square().mean()));
}

TEST_CASE("in use, a column that copies the target is of no help") {
  const Table table = table_of(
      {numbers("later", {1, 2, 3, 6}), numbers("guess", {3, 3, 3, 3}), numbers("y", {1, 2, 3, 6})});
  const Spec spec{.formula = "y ~ later"};
  CHECK_THAT(cross_validate(table, spec, 4, 1).error, WithinAbs(0, 1e-20));
  CHECK_THAT(error_in_use(table, spec, "later", "guess", 4, 1), near((4 + 1 + 0 + 9) / 4.0));
}

TEST_CASE("scaling and bases are learned inside each fold") {
  Table table = generate(Shape::Hill, 30, 0.3, 1);
  table.columns[0].values[0] = 50;
  const Spec spec =
      GENERATE(Spec{"y ~ .", Knn::Options()},
               Spec{"y ~ x1", Linear::Options{.glm = {.basis = Family::Sine, .basis_size = 2}}});
  const Indices folds = assign_folds(table, spec.formula, 3, 4);
  Split split;
  for (int row = 0; row < table.rows; ++row)
    (folds[row] == folds[0] ? split.test : split.train).push_back(row);
  const double by_hand =
      score(table.subset(split.test), fit_model(table.subset(split.train), spec).predictor).error;
  CHECK(split.test.size() == 10);
  CHECK(cross_validate(table, spec, 3, 4).fold_errors[folds[0]] == by_hand);
}

TEST_CASE("folds share the classes out, and a split uses every row once") {
  const Table table = generate(Shape::ThreeBlobs, 30, 0.3, 1);
  const Indices folds = assign_folds(table, "class ~ .", 5, 1);
  Matrix counts = Matrix::Zero(5, 3);
  for (int row = 0; row < 30; ++row) ++counts(folds[row], row % 3);
  CHECK(counts.isConstant(2));

  Split split = split_rows(10, 0.3, 1);
  CHECK(split.test.size() == 3);
  split.train.insert(split.train.end(), split.test.begin(), split.test.end());
  CHECK(std::ranges::is_permutation(split.train, Indices{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}));
}

TEST_CASE("a confusion matrix has room for a class that the model never saw") {
  const Fit fit = fit_model(table_of({numbers("x", {1, 2}), labels("y", {"b", "c"})}),
                            {"y ~ x", TreeOptions()});
  const Score found = score(
      table_of({numbers("x", {0, 0, 3, 3}), labels("y", {"a", "b", "b", ""})}), fit.predictor);
  CHECK(found.classes == Names{"b", "c", "a"});
  CHECK(found.confusion.isApprox(Matrix{{1, 1, 0}, {0, 0, 0}, {1, 0, 0}}));
  CHECK_THAT(found.error, near(2.0 / 3));
}

TEST_CASE("basis functions are what their formulas say, and their parts add up") {
  const Table table = table_of({numbers("x", {0, 1, 2, 3, 4}), numbers("y", {1, 3, 2, 5, 4})});
  const auto [family, at_one] = GENERATE(std::pair{Family::Gaussian, 1.0},
                                         std::pair{Family::Sine, std::sin(std::acos(-1) / 8)});
  const Fit fit =
      fit_model(table, {"y ~ x", Linear::Options{.glm = {.basis = family, .basis_size = 2}}});
  CHECK_THAT(weighted_columns(table, fit.predictor.recipe, Vector::Ones(3))(1, 1), near(at_one));
  const Vector theta =
      Vector::NullaryExpr(3, [&](Index j) { return fit.coefficients[j].estimate; });
  CHECK(weighted_columns(table, fit.predictor.recipe, theta)
            .rowwise()
            .sum()
            .isApprox(fit.cases.fitted));
}

TEST_CASE("the geometry of a boundary, and a column's summary") {
  const Projection found = project(Vector{{-5, 3, 4}}, Vector{{3, 4}});
  CHECK(found.distance == 4);
  CHECK(found.foot.isApprox(Vector{{0.6, 0.8}}));
  // (x − 1)² + 2(y + 3)² − 4
  const CompletedSquares ellipse = complete_squares(Vector{{15, -2, 12, 1, 2}});
  CHECK(ellipse.centre == Vector{{1, -3}});
  CHECK(ellipse.theta == Vector{{-4, 1, 2}});

  const ColumnSummary summary =
      summarize(table_of({numbers("x", {10, 1, not_available, 2, 2})}))[0];
  CHECK(summary.missing == 1);
  CHECK(summary.spread.value().upper_quartile == 4);
  CHECK(summary.counts == Vector{{1, 2, 1}});
}
