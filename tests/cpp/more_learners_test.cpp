// The tuned code of these learners at awkward sizes, where the sanitizers can see it.
#include <catch2/generators/catch_generators.hpp>

#include "core/random.hpp"
#include "helpers.hpp"
#include "learners/boosting/residuals.hpp"
#include "learners/cart/tuned/sorting.hpp"
#include "learners/svm/tuned/working_sets.hpp"
#include "optimize/lasso.hpp"
#include "optimize/losses.hpp"
#include "table/generators.hpp"
#include "validate/validation.hpp"

namespace chalkline::test {

TEST_CASE("counting out a few rows sorts them") {
  const int n = GENERATE(1, 2, 7, tuned::most_to_count_out);
  const std::vector<Ranked> sorted = rows_by_value((5 * noise_column(n, 1).array()).round());
  Indices ranks(n);
  for (const auto& [row, rank] : sorted) ranks[row] = rank;
  std::vector<Ranked> counted(n);
  tuned::count_out(rows_by_value(Array::Zero(n)), ranks, counted);
  CHECK(std::ranges::equal(counted, sorted,
                           [](Ranked a, Ranked b) { return a.row == b.row && a.rank == b.rank; }));
}

TEST_CASE("the quick residuals of two classes are the plain ones") {
  const int n = GENERATE(1, 2, 1025, 2050);
  const Vector z = GENERATE(1.0, 300.0) * noise_column(n, 1);
  const Vector y = uniform_column(n, 2).array().round();
  const Residuals found = residuals_of(z, y, 2);
  CHECK((found.values.array() - (y.array() - sigmoid(z))).abs().maxCoeff() < 1e-15);
  CHECK((found.curvatures.array() - sigmoid(z) * sigmoid(-z)).abs().maxCoeff() < 1e-15);
  CHECK_THAT(found.loss, WithinAbs(log_losses(z, y).mean(), 1e-12));
}

TEST_CASE("working sets reach the machine that moves among all the rows do") {
  const int n = GENERATE(2, 17, 151);
  const Matrix x = noise_column(2 * n, 1).reshaped(n, 2);
  const Array y = Array::NullaryExpr(n, [](Index i) { return i % 2 == 0 ? 1.0 : -1.0; });
  const KernelRows rows({GENERATE(KernelKind::Radial, KernelKind::Linear)}, x);
  Dual plain = Dual::start(y, 2);
  Dual quick = plain;
  REQUIRE(smo([&](Index i) { return rows.with(x.row(i)); }, rows.diagonal(), plain, 1e-10,
              1'000'000) < 1'000'000);
  tuned::solve_by_working_sets(rows, quick);
  CHECK((plain.wanted - quick.wanted).abs().maxCoeff() < 1e-7);
}

TEST_CASE("with uncorrelated columns, coordinate descent is soft thresholding") {
  Vector theta = Vector::Zero(3);
  REQUIRE(
      coordinate_descent(Matrix::Identity(3, 3), Vector{{3, -0.5, -2}}, Vector::Ones(3), theta));
  CHECK(theta == Vector{{2, 0, -1}});
}

TEST_CASE("each of them tells two moons apart") {
  const Table train = generate(Shape::Moons, 601, 0.2, 1);
  using Options = OneOf<Learners>::Options;
  const Options options = GENERATE(
      Options(Forest::Options{.trees = 5}), Options(Svm::Options{}),
      Options(Boosting::Options{.trees = 10, .rate = 1, .bins = 32}),
      Options(Boosting::Options{.trees = 5, .rate = 1, .method = Boosting::Method::Adaboost}));
  CHECK(
      score(generate(Shape::Moons, 99, 0.2, 2), fit_model(train, {"class ~ .", options}).predictor)
          .error < 0.05);
}

}  // namespace chalkline::test
