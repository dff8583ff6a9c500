#include "learners/tree/tuned/screening.hpp"

#include <cmath>

#include "numeric/tuned/lanes.hpp"

namespace chalkline::tuned {
namespace {

/// `move_across(target, below, above)` takes one more row below the threshold, and gives the cost.
template <class Target, class Sweep>
double least_along(const NodeRows& node, std::span<const Ranked> sorted, const Target* targets,
                   Sweep move_across) {
  const auto n = std::ssize(sorted);
  const auto fewest = static_cast<Index>(std::min(node.min_leaf, static_cast<double>(n)));
  Lanes least = both(infinity);
  for (Index below = 1; below <= n - fewest; ++below) {
    const double cost = move_across(targets[sorted[below - 1].row], below, n - below);
    if (below >= fewest && sorted[below - 1].rank != sorted[below].rank)
      least = smaller(least, both(cost));
  }
  return least[0];
}

}  // namespace

Screen::Screen(const Vector& targets, int classes, Criterion criterion)
    : classes_(classes),
      criterion_(criterion),
      reciprocal_(targets.size() + 1),
      term_(targets.size() + 1) {
  if (classes > 0) labels_.assign(targets.begin(), targets.end());
  for (Index i = 0; i <= targets.size(); ++i) {
    const auto count = static_cast<double>(i);
    reciprocal_[i] = 1 / std::max(count, 1.0);
    term_[i] = count * (criterion == Criterion::Entropy ? std::log2(std::max(count, 1.0)) : count);
  }
}

double Screen::least_cost(const NodeRows& node, std::span<const Ranked> sorted) const {
  if (node.targets.weights.size() > 0) return 0;
  if (classes_ > 0 && criterion_ == Criterion::Misclassification) return 0;
  const double* reciprocal = reciprocal_.data();
  if (classes_ == 0 || (classes_ == 2 && criterion_ == Criterion::Gini)) {
    // Gini's cost for two classes is twice the RSS of their 0 and 1.
    const double mean = node.centre + node.all.mean();
    const auto change = [=, sum = 0.0](double target, Index below, Index above) mutable {
      sum += target - mean;
      return -sum * sum * (reciprocal[below] + reciprocal[above]);
    };
    return node.all.cost() + (classes_ == 0
                                  ? least_along(node, sorted, node.targets.values.data(), change)
                                  : 2 * least_along(node, sorted, labels_.data(), change));
  }
  const double* term = term_.data();
  const std::vector<int> totals(node.all.counts().begin(), node.all.counts().end());
  std::vector<int> counts(classes_);
  double lower = 0;
  double upper = 0;
  for (const int total : totals) upper += term[total];
  const bool is_gini = criterion_ == Criterion::Gini;
  return least_along(node, sorted, labels_.data(), [&](int k, Index below, Index above) {
    const int moved = ++counts[k];
    lower += term[moved] - term[moved - 1];
    upper -= term[totals[k] - moved + 1] - term[totals[k] - moved];
    if (is_gini) return node.all.rows() - lower * reciprocal[below] - upper * reciprocal[above];
    return term[below] - lower + term[above] - upper;
  });
}

double Screen::doubt(const NodeRows& node) const {
  return 1e-7 * (classes_ == 0 ? node.all.cost() : node.all.rows());
}

}  // namespace chalkline::tuned
