// Compiled for speed: it runs for each row.

#include "learners/cart/ensemble.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/limits.hpp"

namespace chalkline {
namespace {

/// A partition without branches. Gives how many rows pass the test.
template <class Test>
size_t put_first(std::span<int> rows, Test passes) {
  size_t count = 0;
  for (int& place : rows) {
    const int row = std::exchange(place, rows[count]);
    rows[count] = row;
    count += passes(row) ? 1 : 0;
  }
  return count;
}

}  // namespace

Indices Ensemble::add(const GrownNodes& nodes, Vector& savings) {
  limits::leaf_values.enforce(static_cast<double>(values.size()), "The model already has");
  const int first_leaf = leaf_count();
  Indices leaves;
  // For each node, its place in `children`. Those under a pruned node get none.
  Indices places(nodes.size(), -1);
  for (int index = 0; index < std::ssize(nodes); ++index) {
    if (index > 0 && places[index] < 0) continue;
    const GrownNode& node = nodes[index];
    int& link = index == 0 ? roots.emplace_back() : children[places[index]];
    if (node.ending != Ending::Split) {
      link = -1 - first_leaf - static_cast<int>(leaves.size());
      leaves.push_back(index);
      continue;
    }
    link = static_cast<int>(feature.size());
    places[node.left] = 2 * link;
    places[node.left + 1] = 2 * link + 1;
    children.resize(children.size() + 2);
    feature.push_back(node.feature);
    threshold.push_back(node.threshold);
    savings[node.feature] += std::max(0.0, node.best_saving);
    if (!std::isnan(node.threshold)) continue;
    const bool left_is_smaller = 2 * (nodes[node.left].last - node.first) <= node.last - node.first;
    if (!left_is_smaller) std::swap(places[node.left], places[node.left + 1]);
    const Indices& subset = left_is_smaller ? node.subsets.left : node.subsets.right;
    threshold.back() = static_cast<double>(subset_starts.size() - 1);
    levels.insert(levels.end(), subset.begin(), subset.end());
    subset_starts.push_back(static_cast<int>(levels.size()));
  }
  return leaves;
}

// All the rows go down together, since one at a time each turn would be a guess for the processor.
void Ensemble::find_leaves(size_t tree, const std::vector<Variable>& features, std::span<int> rows,
                           Indices& leaves) const {
  std::vector<std::pair<int, std::span<int>>> waiting{{roots[tree], rows}};
  while (!waiting.empty()) {
    const auto [node, here] = waiting.back();
    waiting.pop_back();
    if (node < 0) {
      for (const int row : here) leaves[row] = -1 - node;
      continue;
    }
    const Variable& x = features[feature[node]];
    const double* column = x.values.data();
    const double cut = threshold[node];
    const auto is_listed = [&](int row) {
      const int* start = &subset_starts[static_cast<size_t>(cut)];
      return std::binary_search(levels.begin() + start[0], levels.begin() + start[1],
                                static_cast<int>(column[row]));
    };
    const size_t middle = x.levels.empty()
                              ? put_first(here, [=](int row) { return column[row] < cut; })
                              : put_first(here, is_listed);
    const int* child = &children[2 * static_cast<size_t>(node)];
    if (middle < here.size()) waiting.emplace_back(child[1], here.subspan(middle));
    if (middle > 0) waiting.emplace_back(child[0], here.first(middle));
  }
}

}  // namespace chalkline
