#include "models/least_squares.hpp"

#include <cmath>

#include "data/target.hpp"
#include "data/text.hpp"
#include "models/descent_solver.hpp"
#include "models/refinement.hpp"

namespace chalkline {
namespace {

/// How large the residuals can be from rounding alone. A column that is far from 0, for its spread,
/// is known only to its last digit, and passes that on through its coefficient.
double rounding_in(const Vector& y, const Basis& basis, const Vector& gamma) {
  double size = root_mean_square(y);
  for (Index j = 0; j < gamma.size(); ++j) {
    for (const BasisFactor& factor : basis.columns[j]) {
      const Polynomials& polynomials = basis.atoms[factor.atom].polynomials;
      const double offset = factor.degree > 0 ? polynomials.centre[0] * polynomials.gain[0] : 0;
      size += std::abs(gamma[j]) * (1 + std::abs(offset)) / 8;
    }
  }
  return 16 * epsilon * size;
}

void solve_exactly(Fit& fit, const Design& design, const Reduced& reduced) {
  const auto [gamma, residuals] = refined_solution(design.frame, reduced, fit.cases.observed);
  fit.coefficients =
      coefficient_table(design, reduced.kept, to_design_columns(reduced.basis, gamma));
  fit.predictor.scores = {{reduced.basis, rounded(gamma)}};
  fit.cases.error = residuals;

  const auto freedom = static_cast<double>(reduced.z.rows() - reduced.z.cols());
  if (freedom == 0) {
    fit.notes.emplace_back(
        "There are only as many rows as coefficients, so the fit passes through every point and "
        "nothing is left over to estimate standard errors.");
    return;
  }
  // The covariance of the estimates is σ²(XᵀX)⁻¹, with σ² = RSS / (n − m − 1).
  double sigma = residuals.stableNorm() / std::sqrt(freedom);
  if (sigma <= rounding_in(fit.cases.observed, reduced.basis, rounded(gamma))) {
    sigma = 0;
    fit.notes.push_back("The fit to " + in_quotes(fit.target) +
                        " is perfect, to within rounding, so there is no error to test against: "
                        "the standard errors are 0, and there are no p-values.");
  }
  const Vector standard_errors = sigma * row_lengths(reduced.basis, reduced.triangle.inverse());
  add_inference(fit.coefficients, reduced.kept, standard_errors, freedom);
}

}  // namespace

Fit fit_least_squares(const Design& design, const Spec& spec) {
  Fit fit = Fit::begun(Model::Linear, design.frame);
  const Vector& y = fit.cases.observed = numeric_target(design.frame);
  if (spec.solver == Solver::Given) {
    solve_as_given(fit, design, spec);
  } else if (spec.ridge > 0) {
    solve_with_ridge(fit, design, design.all_columns(), spec);
  } else {
    const auto method =
        spec.solver == Solver::Qr ? Factorization::Qr : Factorization::NormalEquations;
    const Reduced reduced = reduce(design, y, method);
    fit.flag_redundant(design, reduced.kept);
    if (spec.solver == Solver::Descent) {
      solve_by_descent(fit, design, reduced.kept, spec);
    } else {
      solve_exactly(fit, design, reduced);
    }
    if (spec.solver == Solver::Normal && reduced.used == Factorization::Qr) {
      fit.notes.emplace_back("XᵀX is too close to singular to solve with, so QR was used instead.");
    }
  }
  if (fit.cases.error.size() == 0) fit.cases.error = y - fit.predictor.scores[0].at(design.frame);
  fit.measure_residuals(design.has_intercept());
  return fit;
}

}  // namespace chalkline
