#pragma once

#include <cstdint>
#include <vector>

#include "data/variables.hpp"

namespace chalkline {

/// Why a node is a leaf.
enum class Ending : std::uint8_t { Split, Pure, MaxDepth, MinLeaf, NoGain, Pruned, NotGrown };

/// A tree as flat arrays with an entry for each node. The root is 0, and children follow parents.
struct FlatTree {
  /// The left child, which the right one follows; −1 for a leaf.
  Indices left;
  Indices feature;
  /// Values below it go left. NaN for a split of categories.
  Vector threshold;
  /// The categories that go to the child with fewer rows (the left, if equal) are those in `levels`
  /// from this node's start up to the next node's. Any others go to the larger child.
  Indices levels_start;
  Indices levels;
  Indices rows;
  /// A column for the mean, or one for each class's share.
  Matrix value;
  Indices label;
  Vector impurity;
  /// The node's impurity less the weighted mean of its children's.
  Vector gain;
  /// When the split is made, from 0, if the leaf that gains most is always split next.
  Indices order;
  std::vector<Ending> ending;

  /// The child that a value, or a category's code, goes to.
  [[nodiscard]] int child(int node, double x) const;
  /// The leaf that each of `count` rows ends in.
  [[nodiscard]] Indices leaves_of(const std::vector<Variable>& features, Index count) const;
};

}  // namespace chalkline
