#pragma once

#include <map>

#include "learners/cart/growing.hpp"
#include "learners/cart/tuned/bins.hpp"

namespace chalkline::tuned {

/// Splits a regression only between bins, so that a node costs one count of its rows and no
/// sorting. A larger child's count is its parent's less its sibling's. Nodes get no value or cost.
class BinnedSplitter final : public Splitter {
 public:
  /// The features and targets must outlive it. The targets may change between trees.
  BinnedSplitter(const std::vector<Variable>& features, const Vector& targets, int bins,
                 double min_leaf);

  int start() override;
  void examine(GrownNodes& nodes, int index, bool may_split) override;
  int divide(const GrownNode& node, bool children_may_split) override;
  void mark_rows(const GrownNode& node, int mark, Indices& marks) const override;

 private:
  [[nodiscard]] std::span<const int> rows_in(int first, int last) const {
    return std::span(rows_).subspan(first, last - first);
  }
  void try_thresholds(GrownNode& node, int feature, Lanes all, LeastCost& least) const;
  void try_subsets(GrownNode& node, int feature, LeastCost& least) const;

  const std::vector<Variable>& features_;
  const Vector& targets_;
  double min_leaf_;
  Bins bins_;
  Indices rows_;
  Indices spare_;
  /// Of the node that is being split, and of those that wait their turn.
  Histogram histogram_;
  std::map<int, Histogram> waiting_;
};

}  // namespace chalkline::tuned
