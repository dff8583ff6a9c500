#pragma once

#include <span>

#include "learners/cart/growing.hpp"

namespace chalkline {

/// Many trees, with no more than predicting needs. A node is a split's number or, if it is
/// negative, −1 less a leaf's.
struct Ensemble {
  /// Any of them make an ensemble too.
  Indices roots;
  Indices feature;
  /// Values below it go to the first child. For a category, the number of a subset that goes there.
  std::vector<double> threshold;
  /// Two for each split.
  Indices children;
  /// Each subset is in `levels`, from its start up to the next one's. It has the fewer rows, so a
  /// category that the tree has not seen goes the way that most rows went.
  Indices subset_starts{0};
  Indices levels;
  /// The leaves' values, with the same number of them to each.
  std::vector<double> values;

  /// Adds a tree's splits, and gives the nodes that are its leaves, in order. Their values are the
  /// caller's to add. Each split's saving is added to its feature's.
  Indices add(const GrownNodes& nodes, Vector& savings);

  /// Writes, at each of these rows, the number of the leaf that it ends in. Shuffles `rows`.
  void find_leaves(size_t tree, const std::vector<Variable>& features, std::span<int> rows,
                   Indices& leaves) const;

  /// Each tree has one more leaf than splits.
  [[nodiscard]] int leaf_count() const { return static_cast<int>(feature.size() + roots.size()); }
};

}  // namespace chalkline
