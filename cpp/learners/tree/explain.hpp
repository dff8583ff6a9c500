#pragma once

#include <vector>

#include "learners/learner.hpp"

namespace chalkline {

/// The nodes that the first row of the table passes, from the root to its leaf.
Indices tree_path(const Table& table, const Predictor& predictor);

/// Every split of one feature that a node could make.
struct SplitCandidates {
  /// For numbers; or, for categories, those that would go left.
  Vector thresholds;
  std::vector<Indices> subsets;
  /// The children's impurity, weighted by their rows, and how much less it is than the node's.
  Vector impurity;
  Vector gain;
};

/// For each feature. `spec` and the table are those that the tree was fitted with.
std::vector<SplitCandidates> split_candidates(const Table& table, const Spec& spec,
                                              const Predictor& predictor, int node);

}  // namespace chalkline
