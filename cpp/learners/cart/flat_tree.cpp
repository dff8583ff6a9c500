// Compiled for speed: it runs for each row.

#include "learners/cart/flat_tree.hpp"

#include <algorithm>
#include <cmath>

namespace chalkline {

int FlatTree::child(int node, double x) const {
  const int first = left[node];
  if (!std::isnan(threshold[node])) return x < threshold[node] ? first : first + 1;
  const bool listed =
      std::binary_search(levels.begin() + levels_start[node],
                         levels.begin() + levels_start[node + 1], static_cast<int>(x));
  return listed == (rows[first] <= rows[first + 1]) ? first : first + 1;
}

Indices FlatTree::leaves_of(const std::vector<Variable>& features, Index count) const {
  Indices leaves(count);
  for (Index row = 0; row < count; ++row) {
    int& node = leaves[row];
    while (left[node] >= 0) node = child(node, features[feature[node]].values[row]);
  }
  return leaves;
}

}  // namespace chalkline
