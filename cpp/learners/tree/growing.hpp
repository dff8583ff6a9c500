#pragma once

#include "core/random.hpp"
#include "learners/tree/splits.hpp"

namespace chalkline {

struct GrownNode {
  int parent = -1;
  int depth = 0;
  /// Its rows, as a stretch of each feature's sorted list.
  int first = 0;
  int last = 0;
  /// The sum of their weights.
  double weight = 0;
  /// The mean, or each class's share.
  Vector value;
  /// Rows times impurity.
  double cost = 0;
  Ending ending = Ending::Split;

  int left = -1;
  int feature = -1;
  double threshold = not_available;
  Subsets subsets;
  /// What the best split saves, even if another was chosen by hand.
  double best_saving = 0;
  bool chosen = false;
};

/// For each feature, the rows in order of their values. One sorting serves any number of trees.
using SortedRows = std::vector<std::vector<Ranked>>;

SortedRows sort_rows(const std::vector<Variable>& features, Index rows);

/// Each split may choose only among so many features, drawn afresh.
struct FeatureSample {
  int size;
  Random& random;
};

/// Splits every node at its best place until a limit stops it. Equal splits go to the earlier
/// feature, then the lower threshold. A split that gains nothing is made too, since the next may
/// (as in XOR); pruning takes back those that lead nowhere. Rows of weight 0 are left out.
std::vector<GrownNode> grow(const std::vector<Variable>& features, SortedRows sorted,
                            const Targets& targets, const TreeOptions& options,
                            const FeatureSample* sample = nullptr);

}  // namespace chalkline
