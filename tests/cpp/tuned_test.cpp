// Each tuned kernel against the plain version, at sizes on both sides of its blocks and lanes.

#include <Eigen/QR>
#include <catch2/generators/catch_generators.hpp>
#include <cmath>

#include "core/random.hpp"
#include "helpers.hpp"
#include "learners/cart/tuned/screening.hpp"
#include "learners/cart/tuned/sorting.hpp"
#include "learners/knn/tuned/selection.hpp"
#include "numeric/tuned/exponential.hpp"
#include "numeric/tuned/householder.hpp"
#include "numeric/tuned/passes.hpp"
#include "numeric/tuned/products.hpp"
#include "optimize/losses.hpp"
#include "optimize/newton.hpp"
#include "optimize/tuned/log_loss.hpp"

namespace chalkline::test {
namespace {

Matrix noise(int rows, int columns, double seed = 1) {
  return noise_column(rows * columns, seed).reshaped(rows, columns);
}

Vector above_zero(const Vector& values) { return (values.array() > 0).cast<double>(); }

void check_close(const Matrix& tuned, const Matrix& plain, double share = 1e-13) {
  CHECK((tuned - plain).norm() <= share * plain.norm());
}

}  // namespace

TEST_CASE("tuned passes over a column agree with Eigen's") {
  const int n = GENERATE(1, 2, 7, 8, 9, 1001);
  Array x = noise_column(n, 2).array() + 3;
  const auto [sum, least, greatest] = tuned::totals_of(x);
  CHECK_THAT(sum, near(x.sum(), 1e-14));
  CHECK((least == x.minCoeff() && greatest == x.maxCoeff()));
  CHECK_THAT(tuned::sum_of_squares(x, 2, 0.5), near(((x - 2) / 2).square().sum(), 1e-14));
  for (const double scale : {1e-300, 1.0, 1e300})
    CHECK_THAT(root_mean_square(x * scale), near(std::sqrt(x.square().mean()) * scale, 1e-14));
  CHECK(tuned::all_finite(x * 1e307));
  for (const double bad : {not_available, infinity, -infinity}) {
    for (const int place : {0, n / 2, n - 1}) {
      const double good = std::exchange(x[place], bad);
      CHECK_FALSE(tuned::all_finite(x));
      x[place] = good;
    }
  }
}

TEST_CASE("the tuned exponential is within two units in the last place of the library's") {
  Array x(6007);
  x << 3 * noise_column(3000, 3), Vector::LinSpaced(3001, -760, 760), 0, -0.0, 1e-300, 1e308,
      infinity, -infinity;
  const Array tuned = tuned::exp_of_minus_size(x);
  const Array plain = x.unaryExpr([](double each) { return std::exp(-std::abs(each)); });
  CHECK(((tuned - plain).abs() <= 2 * epsilon * plain + std::numeric_limits<double>::denorm_min())
            .all());
  CHECK(tuned::exp_of_minus_size(Array::Constant(3, not_available)).isNaN().all());
}

TEST_CASE("tuned products, QR and log loss agree with the plain ones") {
  const auto [rows, columns] = GENERATE(
      table<int, int>({{1, 1}, {2, 3}, {7, 4}, {257, 8}, {1011, 5}, {4099, 2}, {131, 37}}));
  const Matrix x = noise(rows, columns);
  const Vector theta = noise_column(columns, 4);
  const Vector v = noise_column(rows, 5);
  check_close(tuned::product(x, theta), x * theta);
  Vector sums = Vector::Zero(columns);
  sums += ModelMatrix(x).transposed_times(v);
  check_close(sums, x.transpose() * v);
  check_close(ModelMatrix(x).gram(v.cwiseAbs()), x.transpose() * v.cwiseAbs().asDiagonal() * x);

  Matrix both = Matrix::Zero(rows + columns + 1, columns + 1);
  both.topRows(rows) << x, v;
  const Matrix r = Eigen::HouseholderQR<Matrix>(both)
                       .matrixQR()
                       .topRows(columns + 1)
                       .triangularView<Eigen::Upper>();
  // The sign of each row is a matter of choice.
  check_close(tuned::qr_root(x, v).cwiseAbs(), r.cwiseAbs());

  for (const double size : {0.0, 1.0, 1000.0}) {
    const Evaluation quick = tuned::mean_log_loss(x, above_zero(v), size * theta);
    const Vector y = above_zero(v);
    const Array z = x * (size * theta);
    const Evaluation plain{log_losses(z, y).mean(),
                           x.transpose() * (sigmoid(z).matrix() - y) / y.size()};
    CHECK_THAT(quick.loss, near(plain.loss, 1e-13));
    check_close(quick.gradient, plain.gradient);
  }
}

TEST_CASE("tuned QR leaves a redundant or empty column nothing new") {
  Matrix x = noise(600, 5);
  x.col(1).setZero();
  x.col(3) = 2 * x.col(0) - x.col(2);
  const Matrix r = tuned::qr_root(x, Matrix(600, 0));
  check_close(r.transpose() * r, x.transpose() * x);
  CHECK(r(1, 1) == 0);
  CHECK(std::abs(r(3, 3)) < 1e-12);
}

TEST_CASE("starting from a sample finds the same maximum, or gives up") {
  const auto estimate = [](const Matrix& x, const Vector& y) {
    const Table table{static_cast<int>(y.size()), {{"a", x.col(0)}, {"b", x.col(1)}, {"y", y}}};
    return fit_model(table, {"y ~ a + b", Logistic::Options()});
  };
  Matrix x = noise(2500, 2);
  const Vector signal = x * Vector{{2, -1}};
  const Vector y = above_zero(signal + noise_column(2500, 9));
  Matrix design(2500, 3);
  design << Vector::Ones(2500), x;
  const LogLoss loss(design, y);
  const Vector plain = newton(loss, Vector::Zero(3)).theta;
  const Matrix covariance =
      (2500 * loss.hessian(plain)).householderQr().solve(Matrix::Identity(3, 3));
  const Fit quick = estimate(x, y);
  for (Index j = 0; j < 3; ++j) {
    CHECK_THAT(quick.coefficients[j].estimate, near(plain[j], 1e-9));
    CHECK_THAT(quick.coefficients[j].se, near(std::sqrt(covariance(j, j)), 1e-9));
  }

  CHECK(estimate(x, above_zero(signal)).status == Status::Separated);
  x.col(1).setZero();
  x(20, 1) = 1;
  CHECK(estimate(x, y).status == Status::Separated);
}

TEST_CASE("the tuned selection finds what sorting does") {
  const int n = GENERATE(1, 2, 5, 12, 13, 200);
  const Array rough = (3 * noise_column(n, 6).array()).abs();
  std::vector<double> spare(n);
  for (const Array& values :
       {rough, Array(rough.round()), Array((rough < 2).select(rough, infinity))}) {
    std::vector<double> sorted(values.begin(), values.end());
    std::ranges::sort(sorted);
    for (int k = 1; k <= n; ++k)
      CHECK(tuned::kth_least({values.data(), sorted.size()}, k, spare) == sorted[k - 1]);
  }
}

TEST_CASE("the tuned sort and partition give the plain order") {
  const Array x = noise_column(300, 7);
  Array awkward(1207);
  awkward << x, (3 * x).round(), 1 + 1e-12 * x.round(), 1e300 * x, 0, -0.0, 1e-320, -1e-320, 0,
      1e-60, -1e-60;
  const auto same = [](Ranked a, Ranked b) { return a.row == b.row && a.rank == b.rank; };
  std::vector<Ranked> plain = rows_by_value(awkward);
  std::vector<Ranked> quick = tuned::rows_by_value(awkward);
  CHECK(std::ranges::equal(quick, plain, same));

  std::vector<unsigned char> goes_left;
  for (const double each : noise_column(1207, 8)) goes_left.push_back(each > 0.4 ? 1 : 0);
  std::vector<Ranked> spare(quick.size());
  tuned::partition(quick, goes_left, spare);
  std::ranges::stable_partition(plain, [&](Ranked each) { return goes_left[each.row] != 0; });
  CHECK(std::ranges::equal(quick, plain, same));
}

TEST_CASE("the screen's estimate is far nearer to the least cost than it claims") {
  const int classes = GENERATE(0, 2, 4);
  const Criterion criterion = GENERATE(Criterion::Gini, Criterion::Entropy);
  const double min_leaf = GENERATE(1.0, 90.0);
  const Array values = (8 * noise_column(400, 1).array()).round();
  const Array signal = values / 8 + noise_column(400, 2).array();
  const Vector targets =
      classes == 0 ? Array(1e6 + signal) : Array((signal + 1).floor().max(0).min(classes - 1));
  std::vector<Ranked> sorted = rows_by_value(values);
  Targets weighted{targets, classes};
  if (GENERATE(false, true)) {
    weighted.weights.setZero(400);
    for (const int row : bootstrap_rows(400, 1)) ++weighted.weights[row];
    std::erase_if(sorted, [&](Ranked each) { return weighted.weights[each.row] == 0; });
  }
  const NodeRows node(sorted, weighted, {.criterion = criterion, .min_leaf = min_leaf});
  double least = infinity;
  each_threshold(node, sorted, values,
                 [&](const auto& /*threshold*/, double cost) { least = std::min(least, cost); });
  tuned::Screen screen(weighted, criterion);
  screen.read_targets();
  for (const double to_beat : {infinity, least + screen.doubt(node)}) {
    const auto [estimate, first, last] = screen.least_cost(node, sorted, to_beat);
    CHECK_THAT(estimate, WithinAbs(least, screen.doubt(node) / 100));
    double within = infinity;
    each_threshold(
        node, std::span(sorted).first(last + 1), values,
        [&](const auto& /*threshold*/, double cost) { within = std::min(within, cost); }, first);
    CHECK(within == least);
  }
  CHECK(screen.least_cost(node, sorted, least - 1).cost > least - screen.doubt(node));
}

TEST_CASE("the screen's rows hold both of two equally good thresholds, and little else") {
  const Array values = Array::LinSpaced(1000, 0, 999);
  const Targets targets{(values >= 300 && values < 700).cast<double>(), GENERATE(0, 2)};
  const std::vector<Ranked> sorted = rows_by_value(values);
  tuned::Screen screen(targets, Criterion::Gini);
  screen.read_targets();
  const auto [cost, first, last] = screen.least_cost(NodeRows(sorted, targets, {}), sorted);
  CHECK((first < 300 && first > 250));
  CHECK((last >= 700 && last < 750));
}

}  // namespace chalkline::test
