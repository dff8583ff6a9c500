#pragma once

#include <memory>
#include <optional>

#include "learners/fit_summary.hpp"
#include "learners/glm/linear_score.hpp"
#include "learners/glm/options.hpp"
#include "optimize/losses.hpp"

namespace chalkline {

using MakeLoss = std::unique_ptr<TwiceDifferentiable> (*)(const ModelMatrix& x, const Vector& y,
                                                          const RowExtras& extras);

template <class Loss>
std::unique_ptr<TwiceDifferentiable> make_loss(const ModelMatrix& x, const Vector& y,
                                               const RowExtras& extras) {
  return std::make_unique<Loss>(x, y, extras);
}

/// What descent works on: chosen columns of X, standardised or not, and the model's loss over them.
class DescentProblem {
 public:
  DescentProblem(const Design& design, const Indices& kept, Vector y, MakeLoss make,
                 const GlmOptions& options);
  DescentProblem(const DescentProblem&) = delete;
  DescentProblem(DescentProblem&&) = delete;
  DescentProblem& operator=(const DescentProblem&) = delete;
  DescentProblem& operator=(DescentProblem&&) = delete;
  ~DescentProblem() = default;

  Matrix x;
  Vector y;
  Scaling scaling;
  /// Refers to `x` and `y`.
  std::unique_ptr<TwiceDifferentiable> unpenalised;
  /// With the ridge penalty, if there is one.
  std::unique_ptr<TwiceDifferentiable> loss;
};

/// The least loss with a ridge on the standardised columns, in the data's units. Nothing if the
/// ridge is too small to make up for redundant columns.
std::optional<Vector> ridge_coefficients(const Design& design, const Indices& kept, const Vector& y,
                                         MakeLoss make, double ridge);

/// The same for softmax, with a column for each of `count` classes.
Matrix softmax_with_ridge(const Design& design, const Indices& kept, const Vector& y, Index count,
                          double ridge);

/// Each of these gives the fit its coefficients, and returns the score that they make.
LinearScore solve_as_given(FitSummary& fit, const Design& design, const Vector& theta);

/// With a ridge, a lasso or both, on all the columns.
LinearScore solve_penalised(FitSummary& fit, const Design& design, MakeLoss make,
                            const GlmOptions& options);

/// Wherever descent ends. The fit also gets the path, and why it stopped.
LinearScore solve_by_descent(FitSummary& fit, const Design& design, const Indices& kept,
                             MakeLoss make, const GlmOptions& options);

/// A λ for each of the design's columns, with 0 for the intercept.
Vector on_features(const Design& design, double lambda);

/// The fit is flagged if this does not settle.
Vector least_with_lasso(FitSummary& fit, const TwiceDifferentiable& loss, const Vector& lambda);

/// AIC and BIC, from the log-likelihood.
void add_criteria(FitSummary& fit, double parameters);

void check_penalties(const GlmOptions& options);

/// Says what the penalty does, if there is one.
void note_penalties(FitSummary& fit, const GlmOptions& options);

}  // namespace chalkline
