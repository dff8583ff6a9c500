#include "validate/path.hpp"

#include <cmath>

#include "core/limits.hpp"
#include "core/progress.hpp"
#include "data/response.hpp"
#include "learners/glm/solvers.hpp"
#include "optimize/lasso.hpp"
#include "validate/folds.hpp"
#include "validate/measures.hpp"

namespace chalkline {
namespace {

bool is_linear(const Spec& spec) { return std::holds_alternative<Linear::Options>(spec.options); }

const GlmOptions& checked(const Spec& spec, const PathOptions& options) {
  const auto* logistic = std::get_if<Logistic::Options>(&spec.options);
  if (!is_linear(spec) && logistic == nullptr)
    throw InputError("option", "A path needs a linear model, or a logistic model of two classes.");
  require_whole(options.count, "count", 1);
  limits::path_length.enforce(std::max(options.count, static_cast<double>(options.lambda.size())),
                              "The path has");
  if (!(options.mix >= 0) || options.mix > 1)
    throw InputError("option", "“mix” must be from 0 to 1.");
  if (!options.lambda.allFinite() || (options.lambda.array() <= 0).any())
    throw InputError("option", "Each “lambda” must be a number above 0.");
  const GlmOptions& glm =
      logistic != nullptr ? logistic->glm : std::get<Linear::Options>(spec.options).glm;
  check_penalties(glm);
  return glm;
}

/// Rows of counts become a row for each class.
Vector target_of(Design& design, const Spec& spec) {
  if (is_linear(spec)) return numeric_target(design.frame);
  const Classes classes = class_target(design.frame);
  if (classes.names.size() > 2)
    throw InputError("option", "A path needs a linear model, or a logistic model of two classes.");
  if (design.frame.counted.empty()) return classes.codes;
  const auto [rows, is_event, weights] = written_out(design.frame);
  design = design.subset(rows);
  design.frame.weights = weights;
  return is_event;
}

/// `pull` is the steepest slope of the loss with every feature at 0.
Vector lambdas_for(const PathOptions& options, double pull, const Matrix& x) {
  if (options.lambda.size() > 0) return options.lambda;
  const double emptying = pull > 0 ? pull : 1;
  const double lasso_fall = x.rows() < x.cols() ? 1e-2 : 1e-4;
  const double first = options.mix == 0 ? 1e3 : emptying / options.mix;
  const double fall = options.mix == 0 ? 1e-7 : lasso_fall;
  return Vector::NullaryExpr(static_cast<Index>(options.count), [&](Index i) {
    return first * std::pow(fall, static_cast<double>(i) / std::max(1.0, options.count - 1));
  });
}

/// The lasso's path is straight between the places where a coefficient comes or goes.
Vector carried_on(const PenaltyPath& path, Index i) {
  const Array last = path.standardized.col(i - 1);
  const Array before = path.standardized.col(i - 2);
  const double share =
      (path.lambda[i] - path.lambda[i - 1]) / (path.lambda[i - 1] - path.lambda[i - 2]);
  const Array next = last + share * (last - before);
  return (next * last > 0).select(next, 0);
}

PenaltyPath path_of(Frame frame, const Spec& spec, const PathOptions& options) {
  const GlmOptions& glm = checked(spec, options);
  Design design(std::move(frame));
  const Vector y = target_of(design, spec);
  const DescentProblem problem(design, design.all_columns(), y,
                               is_linear(spec) ? make_loss<SquaredError> : make_loss<LogLoss>, {});
  Lasso lasso(*problem.loss);
  lasso.solve(on_features(design, infinity), on_features(design, 0));
  // What a standardised coefficient of 1 is in the units that are penalised.
  const Array units = options.standardize ? Array::Ones(problem.x.cols()).eval()
                                          : problem.scaling.spread.array().inverse().eval();
  const Array penalised = on_features(design, 1);
  const double pull = (penalised * lasso.gradient().array() / units).abs().maxCoeff();
  PenaltyPath path{.terms = design.names, .lambda = lambdas_for(options, pull, problem.x)};
  path.coefficients = path.standardized = Matrix(problem.x.cols(), path.lambda.size());
  for (Index i = 0; i < path.lambda.size(); ++i) {
    const Stage stage(static_cast<double>(i), static_cast<double>(path.lambda.size()));
    if (i > 1 && options.lambda.size() == 0) lasso.move_to(carried_on(path, i));
    const double ridge = glm.ridge + (1 - options.mix) * path.lambda[i];
    if (!lasso.solve(options.mix * path.lambda[i] * penalised * units,
                     ridge * penalised * units.square()))
      path.status = Status::StepLimit;
    path.standardized.col(i) = lasso.theta();
    path.coefficients.col(i) = problem.scaling.to_data_units(lasso.theta());
    path.kept.push_back(static_cast<int>((penalised * lasso.theta().array() != 0).count()));
  }
  return path;
}

}  // namespace

PenaltyPath penalty_path(const Table& table, const Spec& spec, const PathOptions& options) {
  return path_of(frame_for(table, spec), spec, options);
}

PathErrors cross_validate_path(const Table& table, const Spec& spec, const PathOptions& options,
                               double folds, double seed) {
  const Frame whole = frame_for(table, spec);
  if (whole.weights.size() > 0 || whole.offset.size() > 0)
    throw InputError("option", "A path is cross-validated without weights, counts or an offset.");
  const Names classes = is_linear(spec) ? Names() : class_target(whole).names;
  const Indices fold_of = folds_of(whole, table.rows, folds, seed);
  const int count = std::ranges::max(fold_of) + 1;
  PathErrors found{.lambda = path_of(whole, spec, options).lambda};
  found.errors = found.standard_errors = Vector::Zero(found.lambda.size());
  Matrix by_fold(count, found.lambda.size());
  for (int fold = 0; fold < count; ++fold) {
    const Stage stage(fold, count);
    const auto [train, test] = divided(table, split_at(fold_of, fold));
    const Frame seen = frame_for(train, spec, Sample::Part);
    const Design held_out(scoring_frame(test, seen.recipe));
    const Array y = known_targets(held_out.frame, classes);
    const Matrix scores =
        held_out.matrix(held_out.all_columns()) *
        path_of(seen, spec,
                {.mix = options.mix, .standardize = options.standardize, .lambda = found.lambda})
            .coefficients;
    for (Index i = 0; i < scores.cols(); ++i) {
      const Array z = scores.col(i);
      by_fold(fold, i) = classes.empty() ? (y - z).square().mean() : log_losses(z, y).mean();
      found.errors[i] +=
          by_fold(fold, i) * static_cast<double>(y.size()) / static_cast<double>(whole.size());
    }
  }
  for (Index i = 0; i < by_fold.cols(); ++i)
    found.standard_errors[i] = mean_of_folds(by_fold.col(i)).standard_error;
  const double least = found.errors.minCoeff(&found.best);
  found.simplest = found.best;
  for (int i = 0; i < by_fold.cols(); ++i) {
    if (found.errors[i] <= least + found.standard_errors[found.best] &&
        found.lambda[i] > found.lambda[found.simplest])
      found.simplest = i;
  }
  return found;
}

}  // namespace chalkline
