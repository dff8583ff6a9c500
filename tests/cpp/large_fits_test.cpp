// What large tables are fitted with, against the plain ways.

#include <Eigen/QR>
#include <catch2/generators/catch_generators.hpp>

#include "core/random.hpp"
#include "helpers.hpp"
#include "learners/linear/linear.hpp"
#include "learners/logistic/quick_estimate.hpp"
#include "optimize/newton.hpp"
#include "optimize/quasi_newton.hpp"

namespace chalkline::test {
namespace {

/// Two numbers, two categories with many levels, and a class that depends on them.
Table mixed_table(int rows, int classes) {
  const auto codes = [&](int levels, double seed) -> Vector {
    return (uniform_column(rows, seed).array() * levels).floor();
  };
  const Vector a = noise_column(rows, 1);
  const Vector b = (a + noise_column(rows, 2)).array().exp() + 1000;
  const Array score = a + codes(7, 3) / 4 + 2 * noise_column(rows, 5);
  return {rows,
          {{"a", a},
           {"b", b},
           {"g", codes(7, 3)},
           {"h", codes(9, 4)},
           {"w", uniform_column(rows, 6).array() + 0.5},
           {"y", (score / 2 + 1).floor().max(0).min(classes - 1)}}};
}

constexpr auto formula = "y ~ factor(g) + a + factor(h) + b + a:b";

}  // namespace

TEST_CASE("a matrix that keeps dummies as codes does what the written-out one does") {
  const Design design(training_frame(mixed_table(5001, 2), formula));
  ModelMatrix x = design.view(design.all_columns());
  Matrix plain(x.rows(), x.cols());
  for (Index j = 0; j < x.cols(); ++j) plain.col(j) = design.frame.values(design.columns[j]);
  if (GENERATE(false, true)) {
    x.standardize(1, true);
    Scaling::standardizing(plain, true).apply(plain);
  }
  const Vector theta = noise_column(static_cast<int>(x.cols()), 1);
  const Vector w = uniform_column(5001, 2);
  CHECK(x.dense().isApprox(plain));
  CHECK(x.times(theta).isApprox(plain * theta));
  CHECK(x.transposed_times(w).isApprox(plain.transpose() * w, 1e-11));
  CHECK(x.gram(w).isApprox(plain.transpose() * w.asDiagonal() * plain));
  CHECK(x.squared_row_lengths().matrix().isApprox(plain.rowwise().squaredNorm()));
  CHECK(x.subset({9, 2}).dense().isApprox(plain(Indices{9, 2}, Eigen::placeholders::all)));
}

TEST_CASE("one correction gives a large least-squares fit the digits of a tiny coefficient") {
  // Whole numbers and a power of two, so that y holds the tiny term exactly.
  const Vector a = (100 * noise_column(5000, 1)).array().round();
  const Vector b = (a + 20 * noise_column(5000, 2)).array().round();
  const Table table{5000, {{"a", a}, {"b", b}, {"y", 3 + a.array() + 0x1p-36 * b.array()}}};
  const auto fit = Linear::fit(Design(training_frame(table, "y ~ a + b")), {});
  CHECK_THAT(fit.coefficients[2].estimate, near(0x1p-36, 1e-12));
  CHECK(fit.cases.error.cwiseAbs().maxCoeff() < 1e-20);
}

TEST_CASE("a sketch of a Gram matrix does not miss a rare column") {
  Matrix x = noise_column(3 * 20'000, 1).reshaped(20'000, 3);
  x.col(2).setZero();
  x(777, 2) = std::sqrt(20'000);
  const Matrix sketch = ModelMatrix(x).sketched_gram(Array::Ones(20'000), 2000);
  CHECK(sketch.isApprox(x.transpose() * x, 0.1));
}

TEST_CASE("the quick estimate is Newton's, with its standard errors") {
  const int classes = GENERATE(2, 3);
  const Design design(training_frame(mixed_table(GENERATE(1500, 16'000), classes), formula,
                                     {.weights = GENERATE("", "w")}));
  const Vector y = design.frame.target.data;
  const auto quick = estimate_quickly(design, design.all_columns(), y, classes - 1);
  REQUIRE(quick.has_value());
  const Estimate found = quick.value_or(Estimate());
  REQUIRE(found.outcome == Estimate::Outcome::Found);
  const Matrix z = found.basis.view(design.frame).dense();
  const auto loss = loss_over(z, y, {design.frame.weights}, classes - 1);
  const Vector plain = newton(*loss, Vector::Zero(loss->parameters())).theta;
  for (Index j = 0; j < plain.size(); ++j)
    CHECK_THAT(found.gamma[j].high, WithinAbs(plain[j], 1e-11));
  const double rows =
      design.frame.weights.size() > 0 ? design.frame.weights.sum() : static_cast<double>(y.size());
  const Matrix covariance = (rows * loss->hessian(plain))
                                .householderQr()
                                .solve(Matrix::Identity(plain.size(), plain.size()));
  const double gain = 1 / moments_of(design.frame.values(design.columns[1])).spread;
  CHECK_THAT(found.standard_errors(1, 0), near(gain * std::sqrt(covariance(1, 1)), 1e-8));
}

TEST_CASE("large tables are found to be separated wholly, by one level, or in one class only") {
  Table table = mixed_table(6000, 3);
  const Array a = table.columns[0].values;
  const Array g = table.columns[2].values;
  const Array y = table.columns[5].values;
  const auto fit_to = [&](const Array& target) {
    table.columns[5].values = target;
    return fit_model(table,
                     {formula, Logistic::Options{.multiclass = Logistic::Multiclass::Softmax}});
  };
  CHECK(fit_to(y).status == Status::Ok);
  CHECK(fit_to((a > 0.3).cast<double>()).status == Status::Separated);
  CHECK(fit_to((a > 0.3).cast<double>() + (a > 1).cast<double>()).status == Status::Separated);
  CHECK(fit_to((g == GENERATE(0, 4)).select(1, y.min(1))).status == Status::Separated);
  const Fit partly = fit_to((a > 1.5).select(2, y.min(1)));
  CHECK((partly.parts[0].status == Status::Ok && partly.parts[1].status == Status::Separated));
}

TEST_CASE("a large ridge fit is Newton's") {
  const Matrix x = noise_column(4 * 5000, 1).reshaped(5000, 4);
  const Vector y = (x.col(0).array() > 0).cast<double>();
  const LogLoss loss(x, y);
  const Ridge ridge(loss, Vector::Constant(4, 1e-4));
  CHECK(minimize(ridge)
            .value_or(Vector::Zero(4))
            .isApprox(newton(ridge, Vector::Zero(4)).theta, 1e-10));
}

}  // namespace chalkline::test
