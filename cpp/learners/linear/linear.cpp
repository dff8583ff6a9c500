#include "learners/linear/linear.hpp"

#include <cmath>

#include "core/text.hpp"
#include "data/target.hpp"
#include "learners/glm/refinement.hpp"
#include "learners/glm/solvers.hpp"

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

LinearScore solve_exactly(FitSummary& fit, const Design& design, const Reduced& reduced) {
  const auto [gamma, residuals] = refined_solution(design.frame, reduced, fit.cases.observed);
  fit.coefficients =
      coefficient_table(design, reduced.kept, to_design_columns(reduced.basis, gamma));
  LinearScore score{reduced.basis, rounded(gamma)};
  fit.cases.error = residuals;

  const auto freedom = static_cast<double>(reduced.z.rows() - reduced.z.cols());
  if (freedom == 0) {
    fit.notes.emplace_back(
        "There are only as many rows as coefficients, so the fit passes through every point and "
        "nothing is left over to estimate standard errors.");
    return score;
  }
  // The covariance of the estimates is σ²(XᵀX)⁻¹, with σ² = RSS / (n − m − 1).
  double sigma = residuals.stableNorm() / std::sqrt(freedom);
  if (sigma <= rounding_in(fit.cases.observed, reduced.basis, score.weights)) {
    sigma = 0;
    fit.notes.push_back("The fit to " + in_quotes(fit.target) +
                        " is perfect, to within rounding, so there is no error to test against: "
                        "the standard errors are 0, and there are no p-values.");
  }
  const Vector standard_errors = sigma * row_lengths(reduced.basis, reduced.system.inverse());
  add_inference(fit.coefficients, reduced.kept, standard_errors, freedom);
  return score;
}

LinearScore solve(FitSummary& fit, const Design& design, const Linear::Options& options) {
  using enum Linear::Solver;
  const auto& [solver, glm] = options;
  constexpr MakeLoss loss = make_loss<SquaredError>;
  if (solver == Given) return solve_as_given(fit, design, glm.theta);
  if (glm.ridge > 0) {
    return solver == Descent ? solve_by_descent(fit, design, design.all_columns(), loss, glm)
                             : solve_with_ridge(fit, design, design.all_columns(), loss, glm.ridge);
  }
  const auto method = solver == Qr ? Factorization::Qr : Factorization::NormalEquations;
  const Reduced reduced = reduce(design, fit.cases.observed, method);
  fit.flag_redundant(design, reduced.kept);
  if (solver == Descent) return solve_by_descent(fit, design, reduced.kept, loss, glm);
  LinearScore score = solve_exactly(fit, design, reduced);
  if (solver == Normal && reduced.used == Factorization::Qr)
    fit.notes.emplace_back("XᵀX is too close to singular to solve with, so QR was used instead.");
  return score;
}

}  // namespace

Trained<Linear::State, Linear::Report> Linear::fit(const Design& design, const Options& options) {
  check_ridge(options.glm.ridge);
  Trained<State, Report> fit{FitSummary::begun(design.frame, predicts)};
  fit.state.score = solve(fit, design, options);
  if (fit.cases.error.size() == 0)
    fit.cases.error = fit.cases.observed - fit.state.score.at(design.frame);
  fit.measure_residuals(design.has_intercept());
  if (options.solver != Solver::Given) note_ridge(fit, options.glm.ridge);
  return fit;
}

Answers Linear::predict(const State& state, const Design& design) {
  return {.values = state.score.at(design.frame)};
}

}  // namespace chalkline
