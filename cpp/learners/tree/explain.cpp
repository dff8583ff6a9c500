#include "learners/tree/explain.hpp"

#include "learners/cart/splits.hpp"
#include "learners/predict.hpp"

namespace chalkline {
namespace {

SplitCandidates candidates_of(const Variable& feature, const Targets& targets,
                              const TreeOptions& options) {
  const std::vector<Ranked> sorted = rows_by_value(feature.values);
  const NodeRows node(sorted, targets, options);
  SplitCandidates found;
  std::vector<double> thresholds;
  std::vector<double> costs;
  if (feature.levels.empty()) {
    each_threshold(node, sorted, feature.values, [&](const auto& threshold, double cost) {
      thresholds.push_back(threshold());
      costs.push_back(cost);
    });
  } else {
    each_subset(categories_in(node, sorted, feature.values), node.all, node.min_leaf,
                [&](const auto& subsets, double cost) {
                  found.subsets.push_back(subsets().left);
                  costs.push_back(cost);
                });
  }
  found.thresholds = Vector::Map(thresholds.data(), std::ssize(thresholds));
  found.impurity = Vector::Map(costs.data(), std::ssize(costs)).cwiseMax(0) / node.all.rows();
  found.gain = (node.all.cost() / node.all.rows() - found.impurity.array()).max(0);
  return found;
}

}  // namespace

Indices tree_path(const Table& table, const Predictor& predictor) {
  const FlatTree& tree = predictor.as<Tree>();
  const std::vector<Variable> features = variables_of(probe_frame(table, predictor));
  Indices path{0};
  for (int node = 0; tree.left[node] >= 0; node = path.back()) {
    path.push_back(tree.child(node, features[tree.feature[node]].values[0]));
  }
  return path;
}

std::vector<SplitCandidates> split_candidates(const Table& table, const Spec& spec,
                                              const Predictor& predictor, int node) {
  const FlatTree& tree = predictor.as<Tree>();
  const Frame frame = training_frame(table, spec.formula);
  const FitSummary fit = FitSummary::begun(frame, Tree::predicts);
  std::vector<Variable> features = variables_of(frame);
  Indices rows;
  for (int row = 0; row < frame.size(); ++row) {
    int at = 0;
    while (at != node && tree.left[at] >= 0)
      at = tree.child(at, features[tree.feature[at]].values[row]);
    if (at == node) rows.push_back(row);
  }
  if (rows.empty()) throw InputError("option", "The tree has no such node.");
  const Targets targets{fit.cases.observed(rows), static_cast<int>(fit.classes.size())};
  std::vector<SplitCandidates> all;
  for (Variable& feature : features) {
    feature.values = feature.values(rows).eval();
    all.push_back(candidates_of(feature, targets, std::get<Tree::Options>(spec.options)));
  }
  return all;
}

}  // namespace chalkline
