#include "learners/tree/tree.hpp"

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "learners/tree/flattening.hpp"

namespace chalkline {
namespace {

void check(const TreeOptions& options, const std::vector<Variable>& features, size_t classes) {
  require_whole(options.max_depth, "maxDepth", 0);
  require_whole(options.min_leaf, "minLeaf", 1);
  require_whole(options.max_splits, "maxSplits", 0);
  if (!(options.alpha >= 0)) throw InputError("option", "“alpha” must be a number from 0 up.");
  if (classes <= 2) return;
  for (const Variable& feature : features) {
    limits::subset_categories.enforce(static_cast<double>(feature.levels.size()),
                                      "With three classes or more a tree tries every subset, and " +
                                          in_quotes(feature.name) + " has");
  }
}

Answers answers_at(const FlatTree& tree, const Indices& leaves) {
  if (tree.value.cols() == 1) return {.values = tree.value(leaves, 0)};
  Answers answers{.probabilities = tree.value(leaves, Eigen::placeholders::all)};
  for (const int leaf : leaves) answers.labels.push_back(tree.label[leaf]);
  return answers;
}

}  // namespace

Trained<Tree::State, Tree::Report> Tree::fit(const Frame& frame, const Options& options) {
  Trained<State, Report> fit{FitSummary::begun(frame, predicts)};
  if (frame.terms.has_interaction()) {
    throw InputError("formula",
                     "A tree finds interactions by itself, so join its features with +. To split "
                     "on a product, write I(a * b).");
  }
  const std::vector<Variable> features = variables_of(frame);
  check(options, features, fit.classes.size());

  const Targets targets{fit.cases.observed, static_cast<int>(fit.classes.size())};
  std::vector<GrownNode> nodes = grow(features, sort_rows(features, fit.n), targets, options);
  fit.report.pruning = prune(nodes, options.alpha);
  fit.report.splits = static_cast<int>(order_of_growth(nodes, infinity).size());
  fit.state = flattened(nodes, order_of_growth(nodes, options.max_splits));
  for (const Variable& feature : features) {
    fit.report.features.push_back(feature.name);
    fit.report.levels.push_back(feature.levels);
  }
  fit.measure(answers_at(fit.state, fit.state.leaves_of(features, frame.size())));
  fit.metrics.leaves = static_cast<double>(fit.state.left.size() + 1) / 2;
  return fit;
}

Answers Tree::predict(const State& tree, const Frame& frame) {
  return answers_at(tree, tree.leaves_of(variables_of(frame), frame.size()));
}

}  // namespace chalkline
