#include "learners/boosting/boosting.hpp"

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "learners/boosting/adaboost.hpp"
#include "learners/boosting/gradient_boosting.hpp"
#include "learners/boosting/scores.hpp"
#include "learners/cart/tuned/binned_splitter.hpp"
#include "optimize/softmax.hpp"

namespace chalkline {
namespace {

void check(const Boosting::Options& options, const std::vector<Variable>& features,
           const FitSummary& fit) {
  require_whole(options.trees, "trees", 0);
  limits::trees.enforce(options.trees, "The model has");
  if (!(options.rate > 0) || options.rate > 1)
    throw InputError("option", "“rate” must be above 0, and at most 1.");
  const double scores =
      fit.n * static_cast<double>(fit.classes.size() > 2 ? fit.classes.size() : 1);
  limits::cells.enforce(scores, "With a score for each class, the model has");
  limits::boosting_work.enforce(scores * options.trees * static_cast<double>(features.size()),
                                "Boosting has");
  if (!options.bins) return;
  require_whole(*options.bins, "bins", 2, tuned::most_bins);
  for (const Variable& feature : features) {
    Limit{tuned::most_bins, "categories"}.enforce(
        static_cast<double>(feature.levels.size()),
        "With “bins”, each category needs one, and " + in_quotes(feature.name) + " has");
  }
}

}  // namespace

BoostingFit Boosting::fit(const Frame& frame, const Options& options) {
  BoostingFit fit{FitSummary::begun(frame, predicts)};
  const std::vector<Variable> features =
      features_to_split(frame, {.max_depth = options.max_depth, .min_leaf = options.min_leaf});
  check(options, features, fit);
  const int classes = fit.state.classes = static_cast<int>(fit.classes.size());
  fit.report.features = names_of(features);
  Vector& importance = fit.report.importance = Vector::Zero(std::ssize(features));
  const Matrix scores =
      (options.method == Method::Gradient ? boost_gradient : adaboost)(fit, features, options);
  if (importance.sum() > 0) importance /= importance.sum();
  fit.measure(answers_from(scores, classes));
  if (classes == 2) fit.measure_likelihood(log_losses(scores.col(0), fit.cases.observed));
  if (classes > 2) fit.measure_likelihood(softmax_losses(scores, fit.cases.observed));
  return fit;
}

Answers Boosting::predict(const State& state, const Frame& frame) {
  return answers_from(scores_by_round(state, frame, [](const Matrix&) {}), state.classes);
}

}  // namespace chalkline
