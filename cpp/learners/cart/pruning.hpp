#pragma once

#include "learners/cart/growing.hpp"

namespace chalkline {

/// Every tree that pruning can give: entry i is the best from its α up to the next entry's.
struct PruningPath {
  Vector alpha;
  Vector leaves;
  /// The leaves' mean impurity, weighted by their rows.
  Vector impurity;
};

/// Cost-complexity pruning: keeps the smallest subtree with the least impurity + α × leaves, by
/// changing the endings of nodes. Gives the path for all α.
PruningPath prune(GrownNodes& nodes, double alpha);

}  // namespace chalkline
