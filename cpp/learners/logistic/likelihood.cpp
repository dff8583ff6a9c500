#include "learners/logistic/likelihood.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <utility>

#include "learners/glm/refinement.hpp"
#include "learners/logistic/limit.hpp"
#include "learners/logistic/precise_newton.hpp"
#include "learners/logistic/quick_estimate.hpp"
#include "learners/logistic/separation.hpp"
#include "numeric/tuned/products.hpp"
#include "optimize/losses.hpp"
#include "optimize/newton.hpp"

namespace chalkline {
namespace {

using Outcome = Estimate::Outcome;

struct Search {
  Vector theta;
  bool separated = false;
  /// At a maximum, the triangle R with RᵀR the Hessian of the mean loss.
  std::optional<Matrix> curvature;
};

/// Newton's method from 0, until there is proof either way or rounding hides it.
Search search(const Matrix& x, const Vector& classes, const RowExtras& extras, Index rivals,
              const std::function<bool(const Vector&)>& separates) {
  const auto loss = loss_over(x, classes, extras, rivals);
  const auto margins = [&](const Vector& theta) {
    if (rivals == 1) return margins_of(tuned::product(x, theta), classes);
    return margins_of(x * theta.reshaped(x.cols(), rivals), classes);
  };
  Array certain = Array::Constant(x.rows() * rivals, certain_margin(extras.weights));
  if (extras.offset.size() > 0) certain -= margins_of(extras.offset, classes).array();
  SeparationWatch watch(std::move(certain));
  Search found;
  const auto is_last = [&](const Vector& at, const Vector& step) {
    const auto check = [&](double a, double b) { return separates(a * at + b * step); };
    return watch.is_last(margins(at).reshaped(), margins(step).reshaped(), check) ||
           watch.false_alarms() > 6;
  };
  found.theta = newton(*loss, Vector::Zero(loss->parameters()), is_last).theta;
  found.separated = watch.separated();
  if (watch.converged()) found.curvature = loss->hessian_root(found.theta);
  return found;
}

Estimate estimate_of(const Design& design, const Vector& classes, Index rivals) {
  const RowExtras extras{design.frame.weights, design.frame.offset};
  if (auto quick = estimate_quickly(design, design.all_columns(), classes, rivals)) return *quick;

  Reduced reduced = reduce(design, classes, Factorization::NormalEquations);
  if (reduced.kept.size() < design.names.size()) {
    if (auto quick = estimate_quickly(design, reduced.kept, classes, rivals)) return *quick;
  }
  const Matrix inverse = reduced.system.inverse();
  const Index size = inverse.rows();
  const auto in_basis = [&](const Vector& theta) {
    return widened((inverse * theta.reshaped(size, rivals)).reshaped());
  };
  const ExactMargins exact{design.frame, reduced.basis, classes, rivals};
  SeparationCheck check(exact);
  Search found = search(reduced.system.orthonormal(reduced.z.dense()), classes, extras, rivals,
                        [&](const Vector& theta) { return check.separates(in_basis(theta)); });
  Estimate estimate{.outcome = found.separated ? Outcome::Separated : Outcome::Unsettled,
                    .gamma = in_basis(found.theta),
                    .kept = reduced.kept,
                    .basis = reduced.basis};
  if (found.separated) return estimate;

  if (found.curvature) {
    const Matrix root = covariance_root(*found.curvature, extras.total(classes.size()));
    estimate.standard_errors.resize(size, rivals);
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

}  // namespace

Estimate maximize_likelihood(const Design& design, const Vector& classes, Index count) {
  Estimate estimate = estimate_of(design, classes, count - 1);
  if (estimate.outcome == Outcome::Separated) take_limit(design, classes, estimate);
  return estimate;
}

Coefficients coefficients_of(const Estimate& estimate, const Design& design, Index k) {
  Coefficients table = coefficient_table(design, estimate.kept,
                                         to_design_columns(estimate.basis, estimate.of_class(k)));
  if (k > 0 && estimate.standard_errors.size() > 0)
    add_inference(table, estimate.kept, estimate.standard_errors.col(k - 1), std::nullopt);
  return table;
}

}  // namespace chalkline
