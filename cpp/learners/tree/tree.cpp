#include "learners/tree/tree.hpp"

#include "learners/cart/exact_splitter.hpp"
#include "learners/cart/flattening.hpp"

namespace chalkline {
namespace {

Answers answers_at(const FlatTree& tree, const Indices& leaves) {
  if (tree.value.cols() == 1) return {.values = tree.value(leaves, 0)};
  Answers answers{.probabilities = tree.value(leaves, Eigen::placeholders::all)};
  for (const int leaf : leaves) answers.labels.push_back(tree.label[leaf]);
  return answers;
}

}  // namespace

Trained<Tree::State, Tree::Report> Tree::fit(const Frame& frame, const Options& options) {
  Trained<State, Report> fit{FitSummary::begun(frame, predicts)};
  const std::vector<Variable> features = features_to_split(frame, options);
  const Targets targets{fit.cases.observed, static_cast<int>(fit.classes.size())};
  ExactSplitter splitter(features, targets, options);
  GrownNodes nodes = grow(splitter, options.max_depth);
  fit.report.pruning = prune(nodes, options.alpha);
  fit.report.splits = static_cast<int>(order_of_growth(nodes, infinity).size());
  fit.state = flattened(nodes, order_of_growth(nodes, options.max_splits));
  fit.report.features = names_of(features);
  for (const Variable& feature : features) fit.report.levels.push_back(feature.levels);
  fit.measure(answers_at(fit.state, fit.state.leaves_of(features, frame.size())));
  fit.metrics.leaves = static_cast<double>(fit.state.left.size() + 1) / 2;
  return fit;
}

Answers Tree::predict(const State& tree, const Frame& frame) {
  return answers_at(tree, tree.leaves_of(variables_of(frame), frame.size()));
}

}  // namespace chalkline
