#include "models/logistic.hpp"

#include <cmath>
#include <optional>
#include <utility>

#include "models/descent_solver.hpp"
#include "models/likelihood.hpp"
#include "models/multiclass.hpp"
#include "models/refinement.hpp"
#include "models/separation.hpp"

namespace chalkline {
namespace {

struct Estimate {
  Indices kept;
  Basis basis;
  /// Nothing if the classes are separated.
  std::optional<Vector> gamma;
  /// Its product with its transpose is the covariance of γ.
  Matrix covariance_root;
};

/// `change` takes the peak's coefficients to those of the basis.
Estimate estimate_at(const Peak& peak, const Matrix& change, Index rows, Indices kept,
                     Basis basis) {
  // The covariance is the inverse of the information, which is n times the Hessian.
  const Triangle information{peak.curvature * std::sqrt(static_cast<double>(rows))};
  return {std::move(kept), std::move(basis), change * peak.theta, change * information.inverse()};
}

Estimate greatest_likelihood(const Design& design, const Vector& y) {
  const auto columns = std::ssize(design.names);
  if (is_worth_sampling(y.size(), columns)) {
    Basis basis = Basis::conditioned(design, design.all_columns(), Basis::Mixing::Any);
    if (const auto peak = climb_from_sample(basis.matrix(design.frame), y)) {
      return estimate_at(*peak, Matrix::Identity(columns, columns), y.size(), design.all_columns(),
                         std::move(basis));
    }
  }
  Reduced reduced = reduce(design, y, Factorization::NormalEquations);
  const auto peak = climb(reduced.triangle.orthonormal(std::move(reduced.z)), y);
  if (!peak) return {.kept = reduced.kept};
  return estimate_at(*peak, reduced.triangle.inverse(), y.size(), reduced.kept, reduced.basis);
}

void solve(Fit& fit, const Design& design, const Spec& spec) {
  const auto [kept, basis, gamma, covariance_root] =
      greatest_likelihood(design, fit.cases.observed);
  fit.flag_redundant(design, kept);
  if (!gamma) {
    fit.flag(Status::Separated,
             "The classes are separated: to within rounding, a boundary exists with no row on its "
             "wrong side. "
             "Making the fit steeper always lowers the loss, so no finite estimate exists, and no "
             "p-value.");
  }
  if (spec.solver == Solver::Descent) {
    solve_by_descent(fit, design, kept, spec);
  } else if (gamma) {
    const Vector theta = to_design_columns(basis, widened(*gamma));
    fit.coefficients = coefficient_table(design, kept, theta);
    fit.predictor.scores = {{basis, *gamma}};
    add_inference(fit.coefficients, kept, row_lengths(basis, covariance_root), std::nullopt);
  } else {
    solve_with_ridge(fit, design, kept, {.model = Model::Logistic, .ridge = faint_ridge});
    fit.notes.push_back(faint_ridge_note());
  }
}

}  // namespace

Fit fit_two_classes(const Design& design, const Classes& classes, const Spec& spec) {
  Fit fit = Fit::begun(Model::Logistic, design.frame);
  fit.set_classes(classes);
  if (spec.solver == Solver::Given) {
    solve_as_given(fit, design, spec);
  } else if (spec.ridge > 0) {
    solve_with_ridge(fit, design, design.all_columns(), spec);
  } else {
    solve(fit, design, spec);
  }
  const Answers answers = answer_by_scores(fit.predictor, design.frame);
  fit.measure(answers);
  fit.measure_likelihood(log_losses(answers.strengths.col(1), classes.codes));
  return fit;
}

Fit fit_logistic(const Design& design, const Spec& spec) {
  const Classes classes = class_target(design.frame);
  if (classes.names.size() > 2) return fit_multiclass(design, classes, spec);
  Fit fit = fit_two_classes(design, classes, spec);
  fit.predictor.multiclass = spec.multiclass;
  return fit;
}

}  // namespace chalkline
