#pragma once

#include "learners/cart/flat_tree.hpp"
#include "learners/cart/pruning.hpp"
#include "learners/learner.hpp"
#include "learners/tree/explain.hpp"

namespace chalkline {

/// A classification or regression tree: grown greedily, then pruned.
struct Tree {
  static constexpr auto name = "tree";
  static constexpr auto predicts = Predicts::Either;
  static constexpr auto unseen_category = as_most_rows;
  using Input = Frame;
  using Explanations = Calls<tree_path, split_candidates>;

  using Options = TreeOptions;
  using State = FlatTree;
  struct Report {
    Names features;
    /// Of each feature; empty for numbers.
    std::vector<Names> levels;
    PruningPath pruning;
    /// How many splits there would be without `max_splits`.
    int splits = 0;
  };

  static Trained<State, Report> fit(const Frame& frame, const Options& options);
  /// The leaf's mean or its classes' shares. A tie in a leaf goes to the class that its parent
  /// favours.
  static Answers predict(const State& tree, const Frame& frame);
};

}  // namespace chalkline
