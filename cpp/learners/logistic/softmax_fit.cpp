#include "learners/logistic/softmax_fit.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "learners/glm/refinement.hpp"
#include "learners/glm/solvers.hpp"
#include "learners/logistic/likelihood.hpp"
#include "learners/logistic/separation.hpp"
#include "learners/multiclass.hpp"
#include "optimize/quasi_newton.hpp"
#include "optimize/softmax.hpp"

namespace chalkline {
namespace {

/// Numbers the classes so that two share a group when the last step moved their scores alike.
Indices groups_of(const Matrix& change) {
  Indices groups;
  int count = 0;
  for (Index k = 0; k < change.cols(); ++k) {
    Index like = 0;
    while (like < k && (change.col(k) - change.col(like)).cwiseAbs().maxCoeff() > 1e-6) ++like;
    groups.push_back(like < k ? groups[like] : count++);
  }
  return groups;
}

/// Helmert's contrasts between groups. They are orthonormal, so a ridge on them favours no group.
Matrix contrasts_between(const Indices& groups) {
  const int count = std::ranges::max(groups);
  return Matrix::NullaryExpr(std::ssize(groups), count, [&](Index k, Index j) {
    const auto before = static_cast<double>(j + 1);
    const double weight = groups[k] == j + 1 ? -before : static_cast<double>(groups[k] <= j);
    return weight / std::sqrt(before * (before + 1));
  });
}

/// Each class's coefficients: `fixed`, plus a ridge fit of what differs between the groups.
Matrix with_ridge(const Design& design, const Indices& kept, const Vector& y, const Indices& groups,
                  const Matrix& fixed, double lambda) {
  ModelMatrix x = design.view(kept);
  Matrix offsets(fixed.isZero(0) ? 0 : x.rows(), fixed.cols());
  for (Index k = 0; offsets.size() > 0 && k < fixed.cols(); ++k)
    offsets.col(k) = x.times(fixed.col(k));
  const Scaling scaling = x.standardize(design.has_intercept() ? 1 : 0, design.has_intercept());
  const SoftmaxLoss loss(x, y, contrasts_between(groups), std::move(offsets), design.frame.weights);
  Vector penalty = Vector::Constant(x.cols(), lambda);
  if (design.has_intercept()) penalty[0] = 0;
  const Ridge penalised(loss, penalty.replicate(std::ranges::max(groups), 1));
  Matrix theta = loss.by_class(minimize(penalised).value_or(Vector::Zero(loss.parameters())));
  for (auto column : theta.colwise()) column = scaling.to_data_units(column);
  return theta + fixed;
}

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

void add_classes(LogisticFit& fit, const Design& design, const Indices& kept, const Matrix& theta,
                 const Indices& groups) {
  for (Index k = 0; k < theta.cols(); ++k) {
    const Vector own = theta.col(k) - theta.col(0);
    add_class(fit, k, groups[k] == 0 ? Status::Ok : Status::Separated,
              coefficient_table(design, kept, own), {Basis::plain(design, kept), own});
  }
}

void solve_separated(LogisticFit& fit, const Design& design, const Estimate& last) {
  const auto count = std::ssize(fit.classes);
  Indices groups(count);
  if (last.last_change.size() > 0)
    groups = groups_of(scores_behind(last.last_change, fit.cases.observed));
  if (std::ranges::max(groups) == 0) groups = indices_below(count);
  Matrix gamma(last.kept.size(), count);
  for (Index k = 0; k < count; ++k) gamma.col(k) = rounded(last.of_class(k));
  Matrix within(gamma.rows(), count);
  Names apart;
  for (Index k = 0; k < count; ++k) {
    const Vector alike =
        Vector::NullaryExpr(count, [&](Index l) { return groups[l] == groups[k] ? 1.0 : 0.0; });
    within.col(k) =
        to_design_columns(last.basis, widened(gamma.col(k) - gamma * alike / alike.sum()));
    for (Index l = 0; l < k; ++l) {
      if (groups[l] != groups[k]) apart.push_back(contest_name({fit.classes[l], fit.classes[k]}));
    }
  }
  // Odds whose coefficients would be lost to rounding get the ridge too.
  const bool keeps_odds = !cancels_in_doubles(last.gamma);
  if (!keeps_odds) within.setZero();
  const Matrix theta = with_ridge(design, last.kept, fit.cases.observed,
                                  keeps_odds ? groups : indices_below(count), within, faint_ridge);
  add_classes(fit, design, last.kept, theta, groups);
  fit.flag(Status::Separated,
           "The classes are separated, so no finite estimate exists for " + quoted_list(apart) +
               ". " + faint_ridge_note() +
               (keeps_odds ? " The odds between any other classes are not affected." : ""));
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
    const Indices all = design.all_columns();
    const Matrix nothing = Matrix::Zero(std::ssize(all), count);
    add_classes(fit, design, all,
                options.lasso > 0
                    ? with_lasso(fit, design, options)
                    : with_ridge(design, all, y, indices_below(count), nothing, options.ridge),
                Indices(count));
    return;
  }

  const Estimate best = maximize_likelihood(design, y, count);
  fit.flag_redundant(design, best.kept);
  if (best.outcome == Estimate::Outcome::Separated) {
    solve_separated(fit, design, best);
    return;
  }
  const Status status = best.outcome == Estimate::Outcome::Found ? Status::Ok : Status::StepLimit;
  if (status != Status::Ok) fit.flag(status, unsettled_note());
  for (Index k = 0; k < count; ++k) {
    add_class(fit, k, status, coefficients_of(best, design, k),
              LinearScore::of(best.basis, best.of_class(k)));
  }
}

}  // namespace chalkline
