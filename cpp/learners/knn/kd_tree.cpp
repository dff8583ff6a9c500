// Compiled for speed: it runs for each row.

#include "learners/knn/kd_tree.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace chalkline {

KdTree::KdTree(const Neighbours& model)
    : model_(model),
      order_(indices_below(model.size())),
      nodes_{{0, model.size()}},
      nearest_(model) {
  split(0);
}

void KdTree::split(int index) {
  constexpr int leaf_size = 12;
  Node node = nodes_[index];
  if (node.last - node.first <= leaf_size) return;
  const std::span rows(order_.begin() + node.first, order_.begin() + node.last);
  double widest = 0;
  for (int j = 0; j < model_.weights.size(); ++j) {
    const auto value = [&](int row) { return model_.point(row)[j]; };
    const auto [low, high] = std::ranges::minmax(rows, {}, value);
    const double width = (value(high) - value(low)) * model_.weights[j];
    if (width > widest) node.feature = j;
    widest = std::max(widest, width);
  }
  if (node.feature < 0) return;

  const int middle = (node.first + node.last) / 2;
  const auto value = [&](int row) { return model_.point(row)[node.feature]; };
  std::ranges::nth_element(rows, rows.begin() + (middle - node.first), {}, value);
  node.cut = value(order_[middle]);
  node.lower_child = static_cast<int>(nodes_.size());
  nodes_[index] = node;
  nodes_.push_back({node.first, middle});
  nodes_.push_back({middle, node.last});
  split(node.lower_child);
  split(node.lower_child + 1);
}

Indices KdTree::tour(const Matrix& queries) const {
  std::vector<std::pair<int, int>> places;
  places.reserve(queries.cols());
  for (int i = 0; i < queries.cols(); ++i) {
    const Node* node = nodes_.data();
    while (node->feature >= 0)
      node = &nodes_[node->lower_child + (queries(node->feature, i) < node->cut ? 0 : 1)];
    places.emplace_back(node->first, i);
  }
  std::ranges::sort(places);
  Indices order(places.size());
  std::ranges::transform(places, order.begin(), &std::pair<int, int>::second);
  return order;
}

const KdTree::Search& KdTree::search(const double* query) {
  search_.leaves_visited.clear();
  search_.distances_measured = 0;
  corner_ = Vector::Map(query, model_.weights.size());
  visit(0, query);
  nearest_.finish(search_.found);
  return search_;
}

void KdTree::visit(int index, const double* query) {
  const Node& node = nodes_[index];
  if (node.feature < 0) {
    search_.leaves_visited.push_back(index);
    measure(node, query);
    return;
  }
  const int near_side = query[node.feature] < node.cut ? 0 : 1;
  visit(node.lower_child + near_side, query);
  const double before = std::exchange(corner_[node.feature], node.cut);
  if (model_.between(query, corner_.data()) <= nearest_.reach())
    visit(node.lower_child + 1 - near_side, query);
  corner_[node.feature] = before;
}

void KdTree::measure(const Node& leaf, const double* query) {
  search_.distances_measured += leaf.last - leaf.first;
  for (int i = leaf.first; i < leaf.last; ++i)
    nearest_.offer(order_[i], model_.between(query, model_.point(order_[i])));
}

}  // namespace chalkline
