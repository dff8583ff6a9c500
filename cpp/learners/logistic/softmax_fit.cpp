#include "learners/logistic/softmax_fit.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "learners/glm/solvers.hpp"
#include "learners/logistic/likelihood.hpp"
#include "learners/logistic/separation.hpp"
#include "learners/multiclass.hpp"
#include "optimize/softmax.hpp"

namespace chalkline {
namespace {

/// Every class has coefficients of its own, as in glmnet, so that the penalty favours none.
Matrix with_lasso(FitSummary& fit, const Design& design, const GlmOptions& options) {
  const auto count = std::ssize(fit.classes);
  const DescentProblem problem(design, design.all_columns(), fit.cases.observed, make_loss<LogLoss>,
                               {});
  const SoftmaxLoss loss(problem.x, problem.y, Matrix::Identity(count, count), Matrix(),
                         design.frame.weights);
  const Ridge penalised(loss, on_features(design, options.ridge).replicate(count, 1));
  Vector lambda = on_features(design, options.lasso).replicate(count, 1);
  // Only the differences between the intercepts matter.
  if (design.has_intercept()) lambda[0] = infinity;
  Matrix theta = loss.by_class(least_with_lasso(fit, penalised, lambda));
  for (auto column : theta.colwise()) column = problem.scaling.to_data_units(column);
  return theta;
}

void add_class(LogisticFit& fit, Index k, Status status, Coefficients coefficients,
               LinearScore score) {
  if (k > 0)
    fit.parts.push_back(
        {{fit.classes[0], fit.classes[k]}, status, std::move(coefficients), {{score}}});
  fit.state.scores.push_back(std::move(score));
}

void add_classes(LogisticFit& fit, const Design& design, const Matrix& theta) {
  const Indices all = design.all_columns();
  for (Index k = 0; k < theta.cols(); ++k) {
    const Vector own = theta.col(k) - theta.col(0);
    add_class(fit, k, Status::Ok, coefficient_table(design, all, own),
              {Basis::plain(design, all), own});
  }
}

/// A part whose coefficients all have finite estimates is not affected.
void flag_separated(LogisticFit& fit) {
  Names contests;
  bool has_tests = false;
  for (auto& part : fit.parts) {
    const auto is_tested = [](const Coefficient& each) {
      return std::isnan(each.estimate) || !std::isnan(each.se);
    };
    has_tests |=
        std::ranges::any_of(part.coefficients, [](const auto& each) { return each.se >= 0; });
    if (std::ranges::all_of(part.coefficients, is_tested)) continue;
    part.status = Status::Separated;
    contests.push_back(contest_name(part.classes));
  }
  fit.flag(Status::Separated,
           "The classes are separated in " + quoted_list(contests) + ". " +
               (has_tests ? "Some coefficients there have no finite estimate, and no p-value. The "
                            "others and their tests come from the rows where the classes overlap."
                          : "Larger coefficients always lower the loss, so no finite estimate "
                            "exists, and no p-value.") +
               " The fit shown has almost the least possible loss.");
}

}  // namespace

void solve_softmax(LogisticFit& fit, const Design& design, const GlmOptions& options) {
  const Vector& y = fit.cases.observed;
  const auto count = std::ssize(fit.classes);
  limits::softmax_parameters.enforce(
      static_cast<double>(design.names.size()) * static_cast<double>(count - 1), "The model has");
  limits::cells.enforce(static_cast<double>(y.size()) * static_cast<double>(count),
                        "With a score for each class, the model has");
  if (options.is_penalised()) {
    add_classes(fit, design,
                options.lasso > 0
                    ? with_lasso(fit, design, options)
                    : softmax_with_ridge(design, design.all_columns(), y, count, options.ridge));
    return;
  }

  const Estimate best = maximize_likelihood(design, y, count);
  fit.flag_redundant(design, best.kept);
  const Status status =
      best.outcome == Estimate::Outcome::Unsettled ? Status::StepLimit : Status::Ok;
  if (status != Status::Ok) fit.flag(status, unsettled_note());
  for (Index k = 0; k < count; ++k) {
    add_class(fit, k, status, coefficients_of(best, design, k),
              LinearScore::of(best.basis, best.of_class(k)));
  }
  if (best.outcome == Estimate::Outcome::Separated) flag_separated(fit);
}

}  // namespace chalkline
