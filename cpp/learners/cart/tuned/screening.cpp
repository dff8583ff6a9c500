#include "learners/cart/tuned/screening.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/tuned/lanes.hpp"

namespace chalkline::tuned {
namespace {

/// `move_across(target, copies, below, above)` takes one more row below the threshold, and gives
/// the cost.
template <class Target, class Copies, class Sweep>
double least_along(const NodeRows& node, std::span<const Ranked> sorted, const Target* targets,
                   Copies copies_of, Sweep move_across) {
  const auto n = static_cast<Index>(node.all.rows());
  const auto fewest = static_cast<Index>(std::min(node.min_leaf, node.all.rows()));
  Lanes least = both(infinity);
  Index below = 0;
  for (size_t i = 1; i < sorted.size(); ++i) {
    const auto [row, rank] = sorted[i - 1];
    below += copies_of(row);
    if (below > n - fewest) break;
    const double cost = move_across(targets[row], copies_of(row), below, n - below);
    if (below >= fewest && rank != sorted[i].rank) least = smaller(least, both(cost));
  }
  return least[0];
}

}  // namespace

Screen::Screen(const Targets& targets, Criterion criterion)
    : targets_(targets),
      classes_(targets.classes),
      criterion_(criterion),
      reciprocal_(targets.values.size() + 1),
      term_(targets.values.size() + 1) {
  for (Index i = 0; i <= targets.values.size(); ++i) {
    const auto count = static_cast<double>(i);
    reciprocal_[i] = 1 / std::max(count, 1.0);
    term_[i] = count * (criterion == Criterion::Entropy ? std::log2(std::max(count, 1.0)) : count);
  }
}

void Screen::read_targets() {
  if (classes_ > 0) labels_.assign(targets_.values.begin(), targets_.values.end());
  const Vector& weights = targets_.weights;
  const auto is_small_count = [](double weight) {
    return weight < 256 && weight == std::floor(weight);
  };
  copies_.clear();
  if (std::ranges::all_of(weights, is_small_count) &&
      weights.sum() <= static_cast<double>(weights.size()))
    copies_.assign(weights.begin(), weights.end());
}

double Screen::least_cost(const NodeRows& node, std::span<const Ranked> sorted) const {
  if (std::ssize(copies_) < targets_.weights.size()) return 0;
  if (classes_ > 0 && criterion_ == Criterion::Misclassification) return 0;
  const auto along = [&](const auto* targets, const auto& sweep) {
    if (copies_.empty()) return least_along(node, sorted, targets, [](int) { return 1; }, sweep);
    return least_along(
        node, sorted, targets, [copies = copies_.data()](int row) -> int { return copies[row]; },
        sweep);
  };
  const double* reciprocal = reciprocal_.data();
  if (classes_ == 0 || (classes_ == 2 && criterion_ == Criterion::Gini)) {
    // Gini's cost for two classes is twice the RSS of their 0 and 1.
    const double mean = node.centre + node.all.mean();
    const auto change = [=, sum = 0.0](double target, int copies, Index below,
                                       Index above) mutable {
      sum += copies * (target - mean);
      return -sum * sum * (reciprocal[below] + reciprocal[above]);
    };
    return node.all.cost() + (classes_ == 0 ? along(targets_.values.data(), change)
                                            : 2 * along(labels_.data(), change));
  }
  const double* term = term_.data();
  using Counts = boost::container::small_vector<int, 16>;
  const Counts totals(node.all.counts().begin(), node.all.counts().end());
  Counts counts(classes_);
  double lower = 0;
  double upper = 0;
  for (const int total : totals) upper += term[total];
  const bool is_gini = criterion_ == Criterion::Gini;
  return along(labels_.data(), [&](int k, int copies, Index below, Index above) {
    const int moved = counts[k] += copies;
    lower += term[moved] - term[moved - copies];
    upper -= term[totals[k] - moved + copies] - term[totals[k] - moved];
    if (is_gini) return node.all.rows() - lower * reciprocal[below] - upper * reciprocal[above];
    return term[below] - lower + term[above] - upper;
  });
}

double Screen::doubt(const NodeRows& node) const {
  return 1e-7 * (classes_ == 0 ? node.all.cost() : node.all.rows());
}

}  // namespace chalkline::tuned
