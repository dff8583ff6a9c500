#include "models/logistic.hpp"

#include "models/descent_solver.hpp"
#include "models/likelihood.hpp"
#include "models/multiclass.hpp"
#include "models/separation.hpp"
#include "optimize/losses.hpp"

namespace chalkline {
namespace {

void solve(Fit& fit, const Design& design, const Spec& spec) {
  using Outcome = Estimate::Outcome;
  const Estimate best = maximize_likelihood(design, fit.cases.observed, 2);
  fit.flag_redundant(design, best.kept);
  if (best.outcome == Outcome::Separated) {
    fit.flag(Status::Separated,
             "The classes are separated: to within rounding, a boundary exists with no row on its "
             "wrong side. Making the fit steeper always lowers the loss, so no finite estimate "
             "exists, and no p-value.");
  }
  if (spec.solver == Solver::Descent) {
    solve_by_descent(fit, design, best.kept, spec);
  } else if (best.outcome == Outcome::Separated) {
    solve_with_ridge(fit, design, best.kept, {.model = Model::Logistic, .ridge = faint_ridge});
    fit.notes.push_back(faint_ridge_note());
  } else {
    fit.coefficients = coefficients_of(best, design, 1);
    fit.predictor.scores = {LinearScore::of(best.basis, best.gamma)};
    if (best.outcome == Outcome::Unsettled) fit.flag(Status::StepLimit, unsettled_note());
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
