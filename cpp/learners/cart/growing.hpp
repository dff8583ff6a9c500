#pragma once

#include "learners/cart/splits.hpp"

namespace chalkline {

struct GrownNode {
  int parent = -1;
  int depth = 0;
  /// Its rows, as a stretch of the splitter's list.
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

  /// Of a number, or a category's code.
  [[nodiscard]] bool sends_left(double x) const {
    return std::isnan(threshold) ? std::ranges::binary_search(subsets.left, static_cast<int>(x))
                                 : x < threshold;
  }
};

using GrownNodes = std::vector<GrownNode>;

/// Holds the rows while a tree grows, and finds where to split them.
class Splitter {
 public:
  Splitter() = default;
  Splitter(const Splitter&) = delete;
  Splitter& operator=(const Splitter&) = delete;
  virtual ~Splitter() = default;

  /// Gathers the rows in the root, and counts them.
  virtual int start() = 0;
  /// Gives a node its best split, or else the reason that it is a leaf.
  virtual void examine(GrownNodes& nodes, int index, bool may_split) = 0;
  /// Puts the rows that go left before the others, and gives the place where those begin.
  virtual int divide(const GrownNode& node, bool children_may_split) = 0;
  /// Writes `mark` at each of the node's rows.
  virtual void mark_rows(const GrownNode& node, int mark, Indices& marks) const = 0;
};

/// Splits every node at its best place until a limit stops it. Equal splits go to the earlier
/// feature, then the lower threshold. A split that gains nothing is made too, since the next may
/// (as in XOR); pruning takes back those that lead nowhere.
GrownNodes grow(Splitter& splitter, double max_depth);

/// Refuses a formula or options that no tree can be grown with.
std::vector<Variable> features_to_split(const Frame& frame, const TreeOptions& options);

}  // namespace chalkline
