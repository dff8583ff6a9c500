#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/types.hpp"

namespace chalkline {

/// For classes. A numeric target always uses the squared error.
enum class Criterion : std::uint8_t { Gini, Entropy, Misclassification };

/// A split placed by hand, at the node that `path` ("" or "LR") leads to from the root.
struct ChosenSplit {
  std::string path;
  int feature = 0;
  double threshold = 0;
};

struct TreeOptions {
  Criterion criterion = Criterion::Gini;
  /// The root is at depth 0.
  double max_depth = 30;
  double min_leaf = 1;
  /// The price of a leaf, in impurity per row.
  double alpha = 0;
  /// Keeps only the first so many splits in the order of growth.
  double max_splits = infinity;
  std::vector<ChosenSplit> chosen;
};

}  // namespace chalkline
