#include "optimize/tuned/log_loss.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/tuned/exponential.hpp"
#include "numeric/tuned/lanes.hpp"

namespace chalkline::tuned {
namespace {

/// With 256 rows to a lane, the product below stays under 2²⁵⁶.
constexpr Index rows_to_a_logarithm = 512;

/// Gives the summed loss of an even number of rows, and turns each score z into its error p − y.
/// A row's loss is max(w, 0) + ln(1 + e^−|w|), where w is its score for the wrong class.
double loss_of_rows(double* z, const double* y, Index count) {
  std::array<double, rows_to_a_logarithm> powers;
  exp_of_minus_size(z, count, powers.data());
  const Lanes zero = held(0);
  const Lanes one = held(1);
  Lanes excess = zero;
  Lanes product = zero;
  for (Index i = 0; i < count; i += 2) {
    const Lanes side = one - (load(y + i) + load(y + i));
    const Lanes wrongness = side * load(z + i);
    const Lanes lesser_odds = load(&powers[i]);
    excess += larger(wrongness, zero);
    // ln(1 + a) + ln(1 + b) = ln(1 + a + b(1 + a)), which saves all but one logarithm.
    product = lesser_odds + product * (one + lesser_odds);
    store(z + i, side * (wrongness > zero ? one : lesser_odds) / (one + lesser_odds));
  }
  return total(excess) + std::log1p(product[0] + product[1] * (1 + product[0]));
}

/// It is paired with a row that is certain and right.
double loss_of_one_row(double& z, double y) {
  std::array<double, 2> scores{z, -infinity};
  const std::array<double, 2> answers{y, 0};
  const double loss = loss_of_rows(scores.data(), answers.data(), 2);
  z = scores[0];
  return loss;
}

}  // namespace

Evaluation mean_log_loss(const ModelMatrix& x, const Vector& y, const Vector& theta) {
  const Index block = std::min(x.block(), x.rows());
  Evaluation sums{0, Vector::Zero(x.cols())};
  Vector z(block);
  for (Index first = 0; first < x.rows(); first += block) {
    const Index count = std::min(block, x.rows() - first);
    const Index even = count - count % 2;
    x.add_product(first, count, theta.data(), z.setZero().data());
    for (Index i = 0; i < even; i += rows_to_a_logarithm)
      sums.loss += loss_of_rows(&z[i], &y[first + i], std::min(rows_to_a_logarithm, even - i));
    if (even < count) sums.loss += loss_of_one_row(z[even], y[first + even]);
    x.add_transposed_product(first, count, z.data(), sums.gradient.data());
  }
  const auto n = static_cast<double>(x.rows());
  return {sums.loss / n, sums.gradient / n};
}

}  // namespace chalkline::tuned
