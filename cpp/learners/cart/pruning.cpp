#include "learners/cart/pruning.hpp"

#include <algorithm>
#include <utility>

namespace chalkline {
namespace {

/// Splits that are cut off together, once a leaf costs as much as they save on average.
struct Link {
  double saving = 0;
  double splits = 0;

  [[nodiscard]] double price() const { return saving / splits; }
};

PruningPath path_of(const std::vector<Link>& links, double root_cost, double rows) {
  std::vector<double> steps;
  double leaves = 1;
  double cost = root_cost;
  for (auto link = links.rbegin(); link != links.rend() && link->saving > 0; ++link) {
    const double alpha = link->price() / rows;
    if (steps.empty() || alpha < steps[steps.size() - 3] * (1 - 1e-9))
      steps.insert(steps.end(), {alpha, leaves, cost / rows});
    leaves += link->splits;
    cost = std::max(0.0, cost - link->saving);
  }
  steps.insert(steps.end(), {0, leaves, cost / rows});
  const Matrix table =
      Matrix::Map(steps.data(), 3, std::ssize(steps) / 3).rowwise().reverse().transpose();
  return {table.col(0), table.col(1), table.col(2)};
}

}  // namespace

PruningPath prune(GrownNodes& nodes, double alpha) {
  const double rows = nodes[0].weight;
  // For each subtree, its links from the weakest to the strongest, which is its root's.
  std::vector<std::vector<Link>> links(nodes.size());
  for (auto index = std::ssize(nodes) - 1; index >= 0; --index) {
    GrownNode& node = nodes[index];
    if (node.left < 0) continue;
    std::vector<Link>& own = links[index] = std::move(links[node.left]);
    const std::vector<Link> right = std::move(links[node.left + 1]);
    std::ranges::inplace_merge(own, own.insert(own.end(), right.begin(), right.end()), {},
                               &Link::price);

    Link link{node.cost - nodes[node.left].cost - nodes[node.left + 1].cost, 1};
    if (link.saving <= 1e-11 * node.cost) link.saving = 0;
    // Stronger links below would outlast this split, but they can only go when it goes.
    for (; !own.empty() && own.back().price() > link.price(); own.pop_back()) {
      link = {link.saving + own.back().saving, link.splits + own.back().splits};
    }
    own.push_back(link);

    const bool kept_by_hand =
        alpha == 0 && (node.chosen || nodes[node.left].chosen || nodes[node.left + 1].chosen);
    node.chosen = kept_by_hand;
    if (!kept_by_hand && link.price() / rows <= alpha * (1 + 1e-9))
      node.ending = link.saving == 0 ? Ending::NoGain : Ending::Pruned;
  }
  return path_of(links[0], nodes[0].cost, rows);
}

}  // namespace chalkline
