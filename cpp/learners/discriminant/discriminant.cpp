#include "learners/discriminant/discriminant.hpp"

namespace chalkline {

Trained<Lda::State, Lda::Report> Lda::fit(const Design& design, const Options& options) {
  Trained<State, Report> fit{FitSummary::begun(design.frame, predicts)};
  fit.state.gaussians = fit_gaussians(fit, design, Covariance::Pooled, options.priors);
  return fit;
}

Trained<Qda::State, Qda::Report> Qda::fit(const Design& design, const Options& options) {
  Trained<State, Report> fit{FitSummary::begun(design.frame, predicts)};
  fit.state.gaussians = fit_gaussians(fit, design, Covariance::Own, options.priors);
  return fit;
}

}  // namespace chalkline
