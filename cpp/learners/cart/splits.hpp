#pragma once

#include <functional>
#include <numeric>
#include <optional>
#include <span>

#include "learners/cart/flat_tree.hpp"
#include "learners/cart/impurity.hpp"

namespace chalkline {

/// A row, and the rank of its value among a feature's distinct values.
struct Ranked {
  int row;
  int rank;
};

std::vector<Ranked> rows_by_value(const Array& values);

/// What a tree is to predict.
struct Targets {
  /// Numbers, or each row's class.
  Vector values;
  /// 0 for a regression.
  int classes = 0;
  /// How many rows each row counts as, in impurities and in `min_leaf`. Empty for 1 each.
  Vector weights;

  [[nodiscard]] double weight(int row) const { return weights.size() == 0 ? 1 : weights[row]; }
};

/// The rows of one node.
struct NodeRows {
  const Targets& targets;
  /// Taken off each target of a regression, so that sums of squares keep their digits.
  double centre = 0;
  TargetSums all;
  double min_leaf;

  NodeRows(std::span<const Ranked> rows, const Targets& targets, const TreeOptions& options);
};

inline double between(double low, double high) {
  // Between neighbouring doubles the midpoint can round down onto the lower one.
  return std::midpoint(low, high) > low ? std::midpoint(low, high) : high;
}

/// Visits each place between two values, lowest first, with a function for its threshold and its
/// cost. The first `skipped` places are passed over.
template <class Visit>
void each_threshold(const NodeRows& node, std::span<const Ranked> sorted, const Array& values,
                    const Visit& visit, size_t skipped = 0) {
  TargetSums below = node.all.emptied();
  TargetSums above = node.all;
  for (size_t i = 1; i < sorted.size(); ++i) {
    const int row = sorted[i - 1].row;
    const double target = node.targets.values[row] - node.centre;
    below.add(target, node.targets.weight(row));
    above.add(target, -node.targets.weight(row));
    if (i <= skipped || sorted[i - 1].rank == sorted[i].rank ||
        std::min(below.rows(), above.rows()) < node.min_leaf)
      continue;
    const auto threshold = [&] { return between(values[row], values[sorted[i].row]); };
    visit(threshold, below.cost() + above.cost());
  }
}

/// A way to divide the categories that a node holds.
struct Subsets {
  Indices left;
  Indices right;
};

struct Category {
  int code;
  TargetSums sums;
};

std::vector<Category> categories_in(const NodeRows& node, std::span<const Ranked> sorted,
                                    const Array& codes);

/// With a numeric target or two classes, the best split is a cut through the categories in order of
/// their means. With more classes every subset of up to 16 is tried, and more are put in an order
/// too. `visit` gets each candidate's cost, and a function that spells the candidate out.
void each_subset(std::vector<Category> categories, const TargetSums& all, double min_leaf,
                 const std::function<void(const std::function<Subsets()>&, double)>& visit);

/// The least cost so far, among a node's splits.
struct LeastCost {
  /// Rounding must not decide between equal splits, so a later one must win by more than this.
  double margin = 0;
  double cost = infinity;

  [[nodiscard]] bool is_beaten_by(double other) const { return other < cost - margin; }
};

/// The best of those subsets, if it beats `least`, which then has its cost.
std::optional<Subsets> better_subset(const std::vector<Category>& categories, const TargetSums& all,
                                     double min_leaf, LeastCost& least);

}  // namespace chalkline
