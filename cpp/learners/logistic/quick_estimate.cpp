#include "learners/logistic/quick_estimate.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "learners/glm/refinement.hpp"
#include "learners/logistic/margins.hpp"
#include "learners/logistic/pure_levels.hpp"
#include "optimize/newton.hpp"
#include "optimize/quasi_newton.hpp"
#include "optimize/softmax.hpp"

namespace chalkline {
namespace {

/// The share of each column that must be new, for the Hessian to keep twelve digits.
constexpr double least_new = 1e-2;

/// Near the maximum of a sample of the rows, or else 0 with no root.
Approach start_from_sample(const ModelMatrix& x, const Vector& classes, const RowExtras& extras,
                           Index rivals) {
  Approach origin{Vector::Zero(x.cols() * rivals)};
  // It is runs of rows from all over the table, which may be sorted, or take turns by class.
  constexpr Index run = 8;
  const Index runs = std::max(x.cols() * std::max<Index>(25, 3 * rivals), x.rows() / 160);
  if (4 * run * runs > x.rows()) return origin;
  Indices rows;
  for (Index i = 0; i < run * runs; ++i)
    rows.push_back(static_cast<int>(i / run * (x.rows() / runs) + i % run));
  const Vector answers = classes(rows);
  const auto loss = loss_over(x.subset(rows), answers, extras.of(rows), rivals);
  Approach start = quasi_newton(*loss, origin, {1e-2, 1e-2});
  if (!start.has_arrived) return origin;
  std::optional<Matrix> root = cholesky_root(loss->hessian(start.theta), least_new);
  if (!root) return origin;
  return {std::move(start.theta), std::move(*root)};
}

/// Takes true Newton steps, and leaves the true Hessian's root. A step that moves no score by much
/// proves that the classes overlap: see `SeparationWatch`.
bool confirm_maximum(const TwiceDifferentiable& loss, const ModelMatrix& x, Approach& run) {
  for (int tries = 0; tries < 3; ++tries) {
    std::optional<Matrix> root = cholesky_root(loss.hessian(run.theta), least_new);
    if (!root) return false;
    run.root = std::move(*root);
    const Vector step = newton_step(run.root, run.here.gradient);
    double moved = 0;
    for (Index first = 0; first < step.size(); first += x.cols())
      moved = std::max(moved, x.times(step.segment(first, x.cols())).cwiseAbs().maxCoeff());
    if (!(moved < 0.1)) return false;
    run.theta += step;
    if (moved < 1e-7) return true;
    run.here = loss.at(run.theta);
  }
  return false;
}

/// Nothing without proof of a maximum, or that every row is on its right side: then it has no root.
std::optional<Approach> maximum_from(Approach run, const TwiceDifferentiable& loss,
                                     const ModelMatrix& x, const RowExtras& extras) {
  // Columns that differ in some of the rows differ in all.
  if (run.root.size() == 0)
    run.root = cholesky_root(loss.sketched_hessian(run.theta), least_new).value_or(Matrix());
  if (run.root.size() == 0) return std::nullopt;
  // If all the rows' losses together are less than ln 2, each is on its right side.
  const double all_right =
      extras.offset.size() > 0 ? -infinity : extras.shares(x.rows()).minCoeff() / 2;
  run = quasi_newton(loss, std::move(run), {.enough = all_right});
  if (cancels_in_doubles(widened(run.theta))) return std::nullopt;
  if (run.here.loss <= all_right) return Approach{run.theta};
  if (!run.has_arrived || !confirm_maximum(loss, x, run)) return std::nullopt;
  return run;
}

/// The fit to the rows that have no level of one class, moved on until the others are certain.
std::optional<Vector> limit_past(const PureLevels& pure, const ModelMatrix& x,
                                 const Vector& classes, const RowExtras& extras) {
  const ModelMatrix rest = x.subset(pure.other_rows());
  const NullSpace free = null_space(rest.rows() > 0 ? rest.gram(Array::Ones(rest.rows()))
                                                    : Matrix::Zero(x.cols(), x.cols()));
  // Only the rows of those levels feel these directions. If none does, a column is redundant.
  const ModelMatrix apart = x.subset(pure.rows());
  const Matrix gram = apart.gram(Array::Ones(apart.rows()));
  const Matrix felt = free.directions.transpose() * gram * free.directions;
  const std::optional<Matrix> root = cholesky_root(felt, 1e-5);
  if (!root || (root->diagonal().array() < 1e-5).any()) return std::nullopt;

  Vector theta = Vector::Zero(x.cols());
  if (rest.rows() > 0) {
    const Vector answers = classes(pure.other_rows());
    const RowExtras own = extras.of(pure.other_rows());
    const LogLoss loss(rest, answers, own);
    const auto run = maximum_from({theta}, Ridge(loss, free.indicator()), rest, own);
    if (!run) return std::nullopt;
    theta = run->theta;
  }
  Array scores = x.times(theta);
  if (extras.offset.size() > 0) scores += extras.offset;
  const Array shifts = pure.shifts(scores, certain_margin(extras.weights) + 1);
  const Vector pull = free.directions.transpose() * x.transposed_times(shifts);
  const Vector move = free.directions * newton_step(*root, -pull);
  if (!((x.times(move).array() - shifts).abs() < 1e-7).all()) return std::nullopt;
  return theta + move;
}

}  // namespace

std::unique_ptr<TwiceDifferentiable> loss_over(const ModelMatrix& x, const Vector& classes,
                                               const RowExtras& extras, Index rivals) {
  if (rivals == 1) return std::make_unique<LogLoss>(x, classes, extras);
  return std::make_unique<SoftmaxLoss>(x, classes,
                                       Matrix::Identity(rivals + 1, rivals + 1).rightCols(rivals),
                                       Matrix(), extras.weights);
}

Matrix covariance_root(const Matrix& curvature, double rows) {
  return TriangularSystem{curvature * std::sqrt(rows)}.inverse();
}

std::optional<Estimate> estimate_quickly(const Design& design, const Indices& kept,
                                         const Vector& classes, Index rivals) {
  const Index size = std::ssize(kept);
  const PureLevels pure(design.frame, classes);
  const bool has_pure = rivals == 1 && !pure.rows().empty();
  if (!has_pure && !is_large(classes.size(), size * rivals)) return std::nullopt;
  Estimate estimate{.outcome = Estimate::Outcome::Separated, .kept = kept};
  estimate.basis = Basis::conditioned(design, kept, Basis::Mixing::Any);
  const ModelMatrix x = estimate.basis.view(design.frame);
  const RowExtras extras{design.frame.weights, design.frame.offset};
  if (has_pure) {
    const std::optional<Vector> limit = limit_past(pure, x, classes, extras);
    if (!limit) return std::nullopt;
    estimate.gamma = widened(*limit);
    return estimate;
  }
  const std::optional<Approach> run =
      maximum_from(start_from_sample(x, classes, extras, rivals),
                   *loss_over(x, classes, extras, rivals), x, extras);
  if (!run) return std::nullopt;
  estimate.gamma = widened(run->theta);
  if (run->root.size() == 0) return estimate;

  const double rows = extras.total(x.rows());
  const Matrix root = covariance_root(run->root, rows);
  // A huge error means a direction that hardly a row feels.
  if (!(root.cwiseAbs().maxCoeff() * std::sqrt(rows) < 1e4)) return std::nullopt;
  estimate.outcome = Estimate::Outcome::Found;
  estimate.standard_errors.resize(size, rivals);
  for (Index k = 0; k < rivals; ++k)
    estimate.standard_errors.col(k) = row_lengths(estimate.basis, root.middleRows(k * size, size));
  if (rivals == 1) estimate.error_root = root;
  return estimate;
}

}  // namespace chalkline
