#include "learners/linear/linear.hpp"

#include <cmath>
#include <numbers>

#include "core/text.hpp"
#include "data/target.hpp"
#include "learners/glm/refinement.hpp"
#include "learners/glm/solvers.hpp"
#include "stats/distributions.hpp"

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

LinearScore solve_exactly(FitSummary& fit, const Design& design, const Reduced& reduced,
                          const Vector& y) {
  const auto [gamma, residuals] = refined_solution(design.frame, reduced, y);
  fit.coefficients =
      coefficient_table(design, reduced.kept, to_design_columns(reduced.basis, gamma));
  LinearScore score{reduced.basis, rounded(gamma)};
  fit.cases.error = residuals;
  if (reduced.root_weights.size() > 0) fit.cases.error.array() /= reduced.root_weights.array();

  const auto freedom = static_cast<double>(reduced.z.rows() - reduced.z.cols());
  fit.metrics.residual_df = freedom;
  if (freedom == 0) {
    fit.note(
        NoteKind::Perfect,
        "There are only as many rows as coefficients, so the fit passes through every point and "
        "nothing is left over to estimate standard errors.");
    return score;
  }
  // The covariance of the estimates is σ²(XᵀX)⁻¹, with σ² = RSS / (n − m − 1).
  double sigma = residuals.stableNorm() / std::sqrt(freedom);
  if (sigma <= rounding_in(y, reduced.basis, score.weights)) {
    sigma = 0;
    fit.note(NoteKind::Perfect,
             "The fit to " + in_quotes(fit.target) +
                 " is perfect, to within rounding, so there is no error to test against: "
                 "the standard errors are 0, and there are no p-values.");
  }
  score.error_root = reduced.system.inverse();
  fit.metrics.sigma = score.sigma = sigma;
  score.freedom = freedom;
  const Vector standard_errors = sigma * row_lengths(reduced.basis, score.error_root);
  add_inference(fit.coefficients, reduced.kept, standard_errors, freedom);
  return score;
}

/// The rest of R's summary(), for an exact fit.
void test_whole_fit(FitSummary& fit, const Design& design) {
  Metrics& metrics = fit.metrics;
  const double n = fit.n;
  const double freedom = metrics.residual_df.value_or(0);
  const double null_freedom = n - (design.has_intercept() ? 1 : 0);
  if (freedom == 0) return;
  metrics.null_df = null_freedom;
  if (metrics.r2) metrics.adjusted_r2 = 1 - (1 - *metrics.r2) * null_freedom / freedom;
  if (metrics.sigma == 0) return;
  const double rss = metrics.rss.value_or(0);
  if (metrics.r2 && null_freedom > freedom) {
    const double explained = std::max(0.0, metrics.tss.value_or(0) - rss);
    const double f = explained / (null_freedom - freedom) / (rss / freedom);
    metrics.f = f;
    metrics.f_p = f_upper_tail(f, null_freedom - freedom, freedom);
  }
  const double log_weights = fit.cases.weights.array().log().sum();
  metrics.log_likelihood = (log_weights - n * (std::log(2 * std::numbers::pi * rss / n) + 1)) / 2;
  // σ is estimated too.
  add_criteria(fit, n - freedom + 1);
}

/// `explained` is the target less any offset.
LinearScore solve(FitSummary& fit, const Design& design, const Array& explained,
                  const Linear::Options& options) {
  using enum Linear::Solver;
  const auto& [solver, glm] = options;
  constexpr MakeLoss loss = make_loss<SquaredError>;
  if (solver == Given) return solve_as_given(fit, design, glm.theta);
  if (glm.is_penalised()) {
    return solver == Descent ? solve_by_descent(fit, design, design.all_columns(), loss, glm)
                             : solve_penalised(fit, design, loss, glm);
  }
  const auto method = solver == Qr ? Factorization::Qr : Factorization::NormalEquations;
  const Vector root_weights = design.frame.weights.cwiseSqrt();
  Vector y = explained;
  if (root_weights.size() > 0) y.array() *= root_weights.array();
  const Reduced reduced = reduce(design, y, method, root_weights);
  fit.flag_redundant(design, reduced.kept);
  if (solver == Descent) return solve_by_descent(fit, design, reduced.kept, loss, glm);
  LinearScore score = solve_exactly(fit, design, reduced, y);
  if (solver == Normal && reduced.used == Factorization::Qr)
    fit.note(NoteKind::Solver,
             "XᵀX is too close to singular to solve with, so QR was used instead.");
  return score;
}

}  // namespace

Trained<Linear::State, Linear::Report> Linear::fit(const Design& design, const Options& options) {
  check_penalties(options.glm);
  Trained<State, Report> fit{FitSummary::begun(design.frame, predicts)};
  Array explained = fit.cases.observed;
  if (design.frame.offset.size() > 0) explained -= design.frame.offset;
  fit.state.score = solve(fit, design, explained, options);
  if (fit.cases.error.size() == 0)
    fit.cases.error = fit.cases.observed - fit.state.score.at(design.frame);
  fit.measure_residuals(explained, design.has_intercept());
  test_whole_fit(fit, design);
  if (options.solver != Solver::Given) note_penalties(fit, options.glm);
  return fit;
}

Answers Linear::predict(const State& state, const Design& design) {
  return {.values = state.score.at(design.frame)};
}

}  // namespace chalkline
