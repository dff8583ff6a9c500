#include "learners/cart/flattening.hpp"

#include <cmath>
#include <queue>
#include <utility>

namespace chalkline {

int label_of(const GrownNodes& nodes, int index) {
  Index largest = 0;
  if (nodes[index].value.maxCoeff(&largest) > 0.5) return static_cast<int>(largest);
  Eigen::ArrayX<bool> leading = Eigen::ArrayX<bool>::Constant(nodes[0].value.size(), true);
  for (int at = index; at >= 0 && leading.count() > 1; at = nodes[at].parent) {
    const Array shares = leading.select(nodes[at].value.array(), -1);
    leading = shares == shares.maxCoeff();
  }
  int first = 0;
  while (!leading[first]) ++first;
  return first;
}

Indices order_of_growth(GrownNodes& nodes, double most) {
  Indices order;
  std::priority_queue<std::pair<double, int>> waiting;
  const auto offer = [&](int index) {
    if (nodes[index].ending == Ending::Split) waiting.emplace(nodes[index].best_saving, -index);
  };
  for (offer(0); !waiting.empty();) {
    const int index = -waiting.top().second;
    waiting.pop();
    if (static_cast<double>(order.size()) >= most) {
      nodes[index].ending = Ending::NotGrown;
      continue;
    }
    order.push_back(index);
    offer(nodes[index].left);
    offer(nodes[index].left + 1);
  }
  return order;
}

FlatTree flattened(const GrownNodes& nodes, const Indices& order) {
  const auto size = static_cast<Index>(1 + 2 * order.size());
  FlatTree tree{.left = Indices(size, -1),
                .feature = Indices(size, -1),
                .threshold = Vector::Constant(size, not_available),
                .levels_start = {0},
                .value = Matrix(size, nodes[0].value.size()),
                .impurity = Vector(size),
                .gain = Vector::Zero(size),
                .order = Indices(size, -1)};
  Indices kept{0};
  Indices step_of(nodes.size(), -1);
  for (int step = 0; step < std::ssize(order); ++step) {
    step_of[order[step]] = step;
    kept.insert(kept.end(), {nodes[order[step]].left, nodes[order[step]].left + 1});
  }
  for (Index i = 0; i < size; ++i) {
    const GrownNode& node = nodes[kept[i]];
    const int rows = node.last - node.first;
    tree.rows.push_back(rows);
    tree.value.row(i) = node.value;
    tree.label.push_back(label_of(nodes, kept[i]));
    tree.impurity[i] = node.cost / node.weight;
    tree.ending.push_back(node.ending);
    if (node.ending == Ending::Split) {
      const GrownNode& left = nodes[node.left];
      tree.order[i] = step_of[kept[i]];
      tree.left[i] = 1 + 2 * tree.order[i];
      tree.feature[i] = node.feature;
      tree.threshold[i] = node.threshold;
      tree.gain[i] = std::max(0.0, node.cost - left.cost - nodes[node.left + 1].cost) / node.weight;
      const Indices& listed =
          2 * (left.last - left.first) <= rows ? node.subsets.left : node.subsets.right;
      if (std::isnan(node.threshold))
        tree.levels.insert(tree.levels.end(), listed.begin(), listed.end());
    }
    tree.levels_start.push_back(static_cast<int>(tree.levels.size()));
  }
  return tree;
}

}  // namespace chalkline
