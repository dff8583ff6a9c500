#include "learners/logistic/two_classes.hpp"

#include "data/response.hpp"
#include "learners/glm/solvers.hpp"
#include "learners/logistic/likelihood.hpp"
#include "learners/logistic/limit.hpp"
#include "learners/logistic/separation.hpp"

namespace chalkline {
namespace {

LinearScore solve(FitSummary& fit, const Design& design, const Logistic::Options& options) {
  using Outcome = Estimate::Outcome;
  const GlmOptions& glm = options.glm;
  constexpr MakeLoss loss = make_loss<LogLoss>;
  const bool descends = options.solver == Logistic::Solver::Descent;
  if (options.solver == Logistic::Solver::Given) return solve_as_given(fit, design, glm.theta);
  if (glm.is_penalised()) {
    return descends ? solve_by_descent(fit, design, design.all_columns(), loss, glm)
                    : solve_penalised(fit, design, loss, glm);
  }
  const Estimate best = maximize_likelihood(design, fit.cases.observed, 2);
  fit.flag_redundant(design, best.kept);
  fit.coefficients = coefficients_of(best, design, 1);
  if (best.outcome == Outcome::Separated) {
    fit.flag(Status::Separated,
             separated_note(fit.coefficients) +
                 (descends ? "" : " The fit shown has almost the least possible loss."));
  }
  if (descends) return solve_by_descent(fit, design, best.kept, loss, glm);
  if (best.outcome == Outcome::Unsettled) fit.flag(Status::StepLimit, unsettled_note());
  LinearScore score = LinearScore::of(best.basis, best.gamma);
  if (best.outcome == Outcome::Found && score.remainders.size() == 0)
    score.error_root = best.error_root;
  return score;
}

}  // namespace

LogisticFit fit_two_classes(const Design& design, const Classes& classes,
                            const Logistic::Options& options) {
  LogisticFit fit{FitSummary::begun(design.frame, classes)};
  if (design.frame.counted.empty()) {
    fit.state.scores.push_back(solve(fit, design, options));
    return fit;
  }
  const auto [rows, is_event, weights] = written_out(design.frame);
  Design long_form = design.subset(rows);
  long_form.frame.weights = weights;
  fit.cases.observed = is_event;
  fit.state.scores.push_back(solve(fit, long_form, options));
  fit.cases.observed = classes.codes;
  return fit;
}

}  // namespace chalkline
