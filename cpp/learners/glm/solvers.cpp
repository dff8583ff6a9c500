#include "learners/glm/solvers.hpp"

#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "optimize/lasso.hpp"
#include "optimize/quasi_newton.hpp"
#include "optimize/softmax.hpp"

namespace chalkline {
namespace {

void explain_stop(FitSummary& fit, const Descent& run, const DescentProblem& problem,
                  const GlmOptions& options) {
  if (run.stop == Stop::Converged) return;
  const std::string advice = options.standardize ? "." : ", or standardise the features.";
  if (run.stop == Stop::StepLimit) {
    fit.flag(Status::StepLimit, "Descent was still going downhill after " + count_text(run.steps) +
                                    " steps. Allow more steps or a larger step size" + advice);
    return;
  }
  if (run.stop == Stop::Wandering) {
    fit.flag(Status::StepLimit, "After " + count_text(run.steps) +
                                    " steps, descent had not settled: its loss was still going up "
                                    "as well as down. Use a smaller step size" +
                                    advice);
    return;
  }
  if (run.stop == Stop::Bouncing) {
    fit.flag(Status::StepLimit,
             "After " + count_text(run.steps) +
                 " steps, descent was still jumping from one side of the minimum "
                 "to the other. Use a smaller step size" +
                 advice);
    return;
  }
  // The log loss curves most where θ = 0, and the squared error the same everywhere.
  const double safe = 2 / largest_curvature(problem.loss->hessian(Vector::Zero(problem.x.cols())));
  fit.flag(Status::Diverged, "Descent diverged: steps of size " +
                                 number_text(options.descent.rate) +
                                 " jump across the minimum and raise the loss. Use a " +
                                 (safe > 0 && is_plain(*problem.loss, options.descent)
                                      ? "step size below " + number_text(rounded_down(safe, 3))
                                      : "smaller step size") +
                                 advice);
}

LinearScore set_coefficients(FitSummary& fit, const Design& design, const Indices& kept,
                             const Vector& theta) {
  fit.coefficients = coefficient_table(design, kept, theta);
  return {Basis::plain(design, kept), theta};
}

/// Helmert's contrasts between classes. They are orthonormal, so a ridge on them favours no class.
Matrix contrasts_between(Index count) {
  return Matrix::NullaryExpr(count, count - 1, [&](Index k, Index j) {
    const auto before = static_cast<double>(j + 1);
    const double weight = k == j + 1 ? -before : static_cast<double>(k <= j);
    return weight / std::sqrt(before * (before + 1));
  });
}

}  // namespace

DescentProblem::DescentProblem(const Design& design, const Indices& kept, Vector y, MakeLoss make,
                               const GlmOptions& options)
    : x(design.matrix(kept)), y(std::move(y)) {
  const Scaling standard = Scaling::standardizing(x, design.has_intercept());
  scaling = options.standardize ? standard : Scaling::none(x.cols());
  scaling.apply(x);
  loss = make(x, this->y, {design.frame.weights, design.frame.offset});
  if (options.ridge == 0) return;
  // The penalty is on standardised columns, whichever ones are being descended.
  Vector lambda = options.ridge * standard.spread.cwiseQuotient(scaling.spread).cwiseAbs2();
  if (design.has_intercept()) lambda[0] = 0;
  unpenalised = std::move(loss);
  loss = std::make_unique<Ridge>(*unpenalised, lambda);
}

LinearScore solve_as_given(FitSummary& fit, const Design& design, const Vector& theta) {
  if (theta.size() != std::ssize(design.names) || !theta.allFinite()) {
    throw InputError(
        "option", "“theta” needs one finite number for each of " + quoted_list(design.names) + ".");
  }
  return set_coefficients(fit, design, design.all_columns(), theta);
}

std::optional<Vector> ridge_coefficients(const Design& design, const Indices& kept, const Vector& y,
                                         MakeLoss make, double ridge) {
  ModelMatrix x = design.view(kept);
  const Scaling scaling = x.standardize(design.has_intercept() ? 1 : 0, design.has_intercept());
  const auto loss = make(x, y, {design.frame.weights, design.frame.offset});
  const std::optional<Vector> theta = minimize(Ridge(*loss, on_features(design, ridge)(kept)));
  return theta ? std::optional(scaling.to_data_units(*theta)) : std::nullopt;
}

Matrix softmax_with_ridge(const Design& design, const Indices& kept, const Vector& y, Index count,
                          double ridge) {
  ModelMatrix x = design.view(kept);
  const Scaling scaling = x.standardize(design.has_intercept() ? 1 : 0, design.has_intercept());
  const SoftmaxLoss loss(x, y, contrasts_between(count), Matrix(), design.frame.weights);
  const Vector lambda = on_features(design, ridge)(kept);
  const Ridge penalised(loss, lambda.replicate(count - 1, 1));
  Matrix theta = loss.by_class(minimize(penalised).value_or(Vector::Zero(loss.parameters())));
  for (auto column : theta.colwise()) column = scaling.to_data_units(column);
  return theta;
}

Vector on_features(const Design& design, double lambda) {
  Vector each = Vector::Constant(std::ssize(design.names), lambda);
  if (design.has_intercept()) each[0] = 0;
  return each;
}

Vector least_with_lasso(FitSummary& fit, const TwiceDifferentiable& loss, const Vector& lambda) {
  Lasso lasso(loss);
  if (!lasso.solve(lambda, Vector::Zero(lambda.size())))
    fit.flag(Status::StepLimit,
             "The lasso did not settle, so the coefficients are only roughly right. Raise “lasso”, "
             "or leave out columns that are nearly alike.");
  return lasso.theta();
}

LinearScore solve_penalised(FitSummary& fit, const Design& design, MakeLoss make,
                            const GlmOptions& options) {
  const Indices all = design.all_columns();
  if (options.lasso == 0) {
    if (const auto theta = ridge_coefficients(design, all, fit.cases.observed, make, options.ridge))
      return set_coefficients(fit, design, all, *theta);
    throw InputError(
        "option",
        "“ridge” is too small to make up for redundant columns. Raise it, or set it to 0.");
  }
  const DescentProblem problem(design, all, fit.cases.observed, make, {.ridge = options.ridge});
  const Vector theta = least_with_lasso(fit, *problem.loss, on_features(design, options.lasso));
  return set_coefficients(fit, design, all, problem.scaling.to_data_units(theta));
}

LinearScore solve_by_descent(FitSummary& fit, const Design& design, const Indices& kept,
                             MakeLoss make, const GlmOptions& options) {
  if (options.lasso > 0)
    throw InputError("option",
                     "The lasso’s penalty has no slope at 0, so “solver” cannot be descent.");
  const DescentProblem problem(design, kept, fit.cases.observed, make, options);
  DescentOptions descent = options.descent;
  if (descent.start.size() == std::ssize(design.names)) descent.start = options.descent.start(kept);
  Descent run = descend(*problem.loss, descent);
  explain_stop(fit, run, problem, options);
  const Vector theta = problem.scaling.to_data_units(run.theta);
  fit.descent = {std::move(run), problem.scaling};
  return set_coefficients(fit, design, kept, theta);
}

void add_criteria(FitSummary& fit, double parameters) {
  const double misfit = -2 * fit.metrics.log_likelihood.value_or(not_available);
  fit.metrics.aic = misfit + 2 * parameters;
  fit.metrics.bic = misfit + std::log(fit.n) * parameters;
}

void check_penalties(const GlmOptions& options) {
  require_from_zero(options.ridge, "ridge");
  require_from_zero(options.lasso, "lasso");
}

void note_penalties(FitSummary& fit, const GlmOptions& options) {
  if (!options.is_penalised()) return;
  const auto penalty = [](const std::string& name, double lambda) {
    return name + " penalty (λ = " + number_text(lambda, 3) + " on standardised columns)";
  };
  if (options.lasso == 0) {
    fit.note(NoteKind::Ridge,
             penalty("A ridge", options.ridge) +
                 " pulls the coefficients towards 0, so they have no standard errors.");
    return;
  }
  fit.note(NoteKind::Lasso,
           penalty("A lasso", options.lasso) +
               (options.ridge > 0 ? " with " + penalty("a ridge", options.ridge) : "") +
               " pulls the coefficients towards 0, and can make them exactly 0. They have no "
               "standard errors.");
}

}  // namespace chalkline
