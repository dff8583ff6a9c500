#include "models/descent_solver.hpp"

#include <utility>

#include "data/error.hpp"
#include "data/text.hpp"
#include "optimize/newton.hpp"

namespace chalkline {
namespace {

void explain_stop(Fit& fit, const Descent& run, const DescentProblem& problem, const Spec& spec) {
  if (run.stop == Stop::Converged) return;
  const std::string advice = spec.standardize ? "." : ", or standardise the features.";
  if (run.stop == Stop::StepLimit) {
    fit.flag(Status::StepLimit, "Descent was still going downhill after " + count_text(run.steps) +
                                    " steps. Allow more steps or a larger step size" + advice);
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
  fit.flag(Status::Diverged, "Descent diverged: steps of size " + number_text(spec.descent.rate) +
                                 " jump across the minimum and raise the loss. Use a " +
                                 (safe > 0 ? "step size below " + number_text(rounded_down(safe, 3))
                                           : "smaller step size") +
                                 advice);
}

}  // namespace

DescentProblem::DescentProblem(const Design& design, const Indices& kept, Vector y,
                               const Spec& spec)
    : x(design.matrix(kept)), y(std::move(y)) {
  const Scaling standard = Scaling::standardizing(x, design.has_intercept());
  scaling = spec.standardize ? standard : Scaling::none(x.cols());
  scaling.apply(x);
  if (spec.model == Model::Linear) {
    loss = std::make_unique<SquaredError>(x, this->y);
  } else {
    loss = std::make_unique<LogLoss>(x, this->y);
  }
  if (spec.ridge == 0) return;
  // The penalty is on standardised columns, whichever ones are being descended.
  Vector lambda = spec.ridge * standard.spread.cwiseQuotient(scaling.spread).cwiseAbs2();
  if (design.has_intercept()) lambda[0] = 0;
  unpenalised = std::move(loss);
  loss = std::make_unique<Ridge>(*unpenalised, lambda);
}

void set_coefficients(Fit& fit, const Design& design, const Indices& kept, const Vector& theta) {
  fit.coefficients = coefficient_table(design, kept, theta);
  fit.predictor.scores = {{Basis::plain(design, kept), theta}};
}

void solve_as_given(Fit& fit, const Design& design, const Spec& spec) {
  if (spec.theta.size() != std::ssize(design.names) || !spec.theta.allFinite()) {
    throw InputError(
        "option", "“theta” needs one finite number for each of " + quoted_list(design.names) + ".");
  }
  set_coefficients(fit, design, design.all_columns(), spec.theta);
}

void solve_with_ridge(Fit& fit, const Design& design, const Indices& kept, const Spec& spec) {
  if (spec.solver == Solver::Descent) {
    solve_by_descent(fit, design, kept, spec);
    return;
  }
  const DescentProblem problem(design, kept, fit.cases.observed,
                               {.model = spec.model, .ridge = spec.ridge});
  const Newton run = newton(*problem.loss, Vector::Zero(problem.x.cols()));
  if (run.iterations == 0)
    throw InputError(
        "option",
        "“ridge” is too small to make up for redundant columns. Raise it, or set it to 0.");
  set_coefficients(fit, design, kept, problem.scaling.to_data_units(run.theta));
}

void solve_by_descent(Fit& fit, const Design& design, const Indices& kept, const Spec& spec) {
  const DescentProblem problem(design, kept, fit.cases.observed, spec);
  DescentOptions options = spec.descent;
  if (options.start.size() == std::ssize(design.names)) options.start = spec.descent.start(kept);
  Descent run = descend(*problem.loss, options);
  explain_stop(fit, run, problem, spec);
  set_coefficients(fit, design, kept, problem.scaling.to_data_units(run.theta));
  fit.descent = {std::move(run), problem.scaling};
}

}  // namespace chalkline
