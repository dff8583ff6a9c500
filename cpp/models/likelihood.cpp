#include "models/likelihood.hpp"

#include <algorithm>

#include "models/separation.hpp"
#include "optimize/newton.hpp"
#include "optimize/tuned/products.hpp"

namespace chalkline {
namespace {

/// The sample is runs of rows from all over the table, which may be sorted, or take turns by class.
constexpr Index run = 8;

Index runs_to_sample(Index rows, Index columns) { return std::max(25 * columns, rows / 200); }

}  // namespace

bool is_worth_sampling(Index rows, Index columns) {
  return 4 * run * runs_to_sample(rows, columns) <= rows;
}

std::optional<Peak> climb(const Matrix& x, const Vector& y) {
  const LogLoss loss(x, y);
  const Array side = 2 * y.array() - 1;
  const auto margins = [&](const Vector& theta) -> Array {
    return side * tuned::product(x, theta).array();
  };
  SeparationWatch watch;
  const Newton steps =
      newton(loss, Vector::Zero(x.cols()), [&](const Vector& at, const Vector& step) {
        return watch.is_last(margins(at), margins(step));
      });
  if (watch.separated()) return std::nullopt;
  const std::optional<Matrix> curvature = loss.hessian_root(steps.theta);
  return curvature ? std::optional(Peak{steps.theta, *curvature}) : std::nullopt;
}

std::optional<Peak> climb_from_sample(const Matrix& x, const Vector& y) {
  const Index runs = runs_to_sample(x.rows(), x.cols());
  const Index stride = x.rows() / runs;
  Matrix few(run * runs, x.cols());
  Vector answers(run * runs);
  for (Index i = 0; i < runs; ++i) {
    few.middleRows<run>(run * i) = x.middleRows<run>(stride * i);
    answers.segment<run>(run * i) = y.segment<run>(stride * i);
  }
  if (!cholesky_root(tuned::weighted_gram(few, Array::Ones(few.rows())), 1e-2)) return std::nullopt;
  std::optional<Peak> peak = climb(few, answers);
  if (!peak || !newton_from_nearby(LogLoss(x, y), peak->theta, peak->curvature))
    return std::nullopt;
  return peak;
}

}  // namespace chalkline
