#include "learners/logistic/likelihood.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>

#include "learners/glm/refinement.hpp"
#include "learners/logistic/precise_newton.hpp"
#include "learners/logistic/separation.hpp"
#include "numeric/tuned/products.hpp"
#include "optimize/losses.hpp"
#include "optimize/newton.hpp"
#include "optimize/softmax.hpp"

namespace chalkline {
namespace {

using Outcome = Estimate::Outcome;

struct Search {
  Vector theta;
  Matrix last_change;
  bool separated = false;
  /// At a maximum, the triangle R with RᵀR the Hessian of the mean loss.
  std::optional<Matrix> curvature;
};

std::unique_ptr<TwiceDifferentiable> loss_over(const Matrix& x, const Vector& classes,
                                               const RowExtras& extras, Index rivals) {
  if (rivals == 1) return std::make_unique<LogLoss>(x, classes, extras);
  return std::make_unique<SoftmaxLoss>(x, classes,
                                       Matrix::Identity(rivals + 1, rivals + 1).rightCols(rivals),
                                       Matrix::Zero(x.rows(), rivals + 1), extras.weights);
}

/// Newton's method from 0, until there is proof either way or rounding hides it.
Search search(const Matrix& x, const Vector& classes, const RowExtras& extras, Index rivals,
              const std::function<bool(const Vector&)>& separates) {
  const auto loss = loss_over(x, classes, extras, rivals);
  const auto margins = [&](const Vector& theta) {
    if (rivals == 1) return margins_of(tuned::product(x, theta), classes);
    return margins_of(x * theta.reshaped(x.cols(), rivals), classes);
  };
  SeparationWatch watch;
  Search found;
  const auto is_last = [&](const Vector& at, const Vector& step) {
    found.last_change = margins(step);
    const auto check = [&](double a, double b) { return separates(a * at + b * step); };
    return watch.is_last(margins(at).reshaped(), found.last_change.reshaped(), check) ||
           watch.false_alarms() > 6;
  };
  found.theta = newton(*loss, Vector::Zero(loss->parameters()), is_last).theta;
  found.separated = watch.separated();
  if (watch.converged()) found.curvature = loss->hessian_root(found.theta);
  return found;
}

/// Its product with its transpose is the covariance: the inverse of n times the Hessian.
Matrix covariance_root(const Matrix& curvature, double rows) {
  return TriangularSystem{curvature * std::sqrt(rows)}.inverse();
}

/// The same maximum with a third of the work, by starting from that of a sample of the rows.
/// Classes that overlap in the sample overlap in all, and columns that differ there differ in all.
/// Nothing if the table is small, or the sample cannot show both, or misleads.
std::optional<Estimate> from_sample(const Design& design, const Vector& y) {
  // The sample is runs of rows from all over the table, which may be sorted, or take turns by
  // class.
  constexpr Index run = 8;
  const Index runs = std::max(25 * std::ssize(design.names), y.size() / 200);
  if (4 * run * runs > y.size()) return std::nullopt;
  Basis basis = Basis::conditioned(design, design.all_columns(), Basis::Mixing::Any);
  const Matrix x = basis.matrix(design.frame);
  const Index stride = x.rows() / runs;
  Matrix few(run * runs, x.cols());
  Vector answers(run * runs);
  for (Index i = 0; i < runs; ++i) {
    few.middleRows<run>(run * i) = x.middleRows<run>(stride * i);
    answers.segment<run>(run * i) = y.segment<run>(stride * i);
  }
  if (!cholesky_root(tuned::weighted_gram(few, Array::Ones(few.rows())), 1e-2)) return std::nullopt;
  Search start = search(few, answers, {}, 1, [](const Vector&) { return true; });
  if (!start.curvature || !newton_from_nearby(LogLoss(x, y), start.theta, *start.curvature))
    return std::nullopt;
  if (cancels_in_doubles(widened(start.theta))) return std::nullopt;
  const Matrix root = covariance_root(*start.curvature, static_cast<double>(y.size()));
  return Estimate{Outcome::Found,
                  widened(start.theta),
                  row_lengths(basis, root),
                  {},
                  design.all_columns(),
                  basis,
                  root};
}

}  // namespace

Estimate maximize_likelihood(const Design& design, const Vector& classes, Index count) {
  const Index rivals = count - 1;
  const RowExtras extras{design.frame.weights, design.frame.offset};
  const double rows =
      extras.weights.size() > 0 ? extras.weights.sum() : static_cast<double>(classes.size());
  if (auto quick = rivals == 1 && extras.empty() ? from_sample(design, classes) : std::nullopt)
    return *quick;

  Reduced reduced = reduce(design, classes, Factorization::NormalEquations);
  const Matrix inverse = reduced.system.inverse();
  const Index size = inverse.rows();
  const auto in_basis = [&](const Vector& theta) {
    return widened((inverse * theta.reshaped(size, rivals)).reshaped());
  };
  const ExactMargins exact{design.frame, reduced.basis, classes, rivals};
  SeparationCheck check(exact);
  Search found = search(reduced.system.orthonormal(std::move(reduced.z)), classes, extras, rivals,
                        [&](const Vector& theta) { return check.separates(in_basis(theta)); });
  Estimate estimate{found.separated ? Outcome::Separated : Outcome::Unsettled,
                    in_basis(found.theta),
                    Matrix(size, rivals),
                    std::move(found.last_change),
                    reduced.kept,
                    reduced.basis};
  if (found.separated) return estimate;

  if (found.curvature) {
    const Matrix root = covariance_root(*found.curvature, rows);
    for (Index k = 0; k < rivals; ++k) {
      estimate.standard_errors.col(k) =
          row_lengths(reduced.basis, inverse * root.middleRows(k * size, size));
    }
    estimate.outcome = Outcome::Found;
    if (rivals == 1) estimate.error_root = inverse * root;
    // The columns are orthonormal, so a huge error means a direction that hardly a row feels.
    if (root.cwiseAbs().maxCoeff() < 1e5 && !cancels_in_doubles(estimate.gamma)) return estimate;
  }
  if (extras.empty()) search_precisely(exact, inverse, estimate);
  return estimate;
}

Coefficients coefficients_of(const Estimate& estimate, const Design& design, Index k) {
  Coefficients table = coefficient_table(design, estimate.kept,
                                         to_design_columns(estimate.basis, estimate.of_class(k)));
  if (k > 0 && estimate.outcome == Outcome::Found)
    add_inference(table, estimate.kept, estimate.standard_errors.col(k - 1), std::nullopt);
  return table;
}

}  // namespace chalkline
