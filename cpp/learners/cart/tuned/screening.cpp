#include "learners/cart/tuned/screening.hpp"

#include <algorithm>
#include <cmath>
#include <type_traits>

#include "numeric/tuned/lanes.hpp"

namespace chalkline::tuned {
namespace {

/// `move_across(target, copies, below, above)` takes one more row below the threshold, and gives
/// the cost.
template <class Copies, class Sweep>
double least_along(const NodeRows& node, std::span<const Ranked> sorted,
                   const unsigned char* targets, Copies copies_of, Sweep move_across) {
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

/// How far the running sum of the targets less their mean can rise and fall within some rows.
struct Swing {
  Index rows = 0;
  double rise = 0;
  double fall = 0;
};

template <class Target, class Copies>
Swing swing_of(std::span<const Ranked> part, const Target* targets, Copies copies_of, double mean) {
  int rows = 0;
  if constexpr (std::is_integral_v<Target>) {
    int ones = 0;
    for (const auto [row, rank] : part) {
      rows += copies_of(row);
      ones += copies_of(row) * targets[row];
    }
    return {rows, ones * (1 - mean), (rows - ones) * mean};
  } else {
    double sum = 0;
    double size = 0;
    for (const auto [row, rank] : part) {
      const double gap = copies_of(row) * (targets[row] - mean);
      rows += copies_of(row);
      sum += gap;
      size += std::abs(gap);
    }
    return {rows, (size + sum) / 2, (size - sum) / 2};
  }
}

/// The most that a threshold takes off the RSS, and the rows around all that come within `doubt`.
struct Saving {
  double most = -infinity;
  size_t first = 0;
  size_t last = 0;

  /// Takes in the best of a later stretch of rows.
  void add(const Saving& stretch, double doubt) {
    if (stretch.most > most + doubt) first = stretch.first;
    if (stretch.most >= most - doubt) last = stretch.last;
    most = std::max(most, stretch.most);
  }
};

/// A threshold saves (Σ gaps below)² · (1 / below + 1 / above). A stretch of rows that cannot swing
/// that sum far enough to reach `wanted`, or the best so far, is passed over.
template <class Target, class Copies>
Saving greatest_saving(const NodeRows& node, std::span<const Ranked> sorted, const Target* targets,
                       Copies copies_of, const double* reciprocal, double wanted, double doubt) {
  constexpr size_t stretch = 32;
  const auto n = static_cast<Index>(node.all.rows());
  const auto fewest = static_cast<Index>(std::min(node.min_leaf, node.all.rows()));
  const double mean = node.centre + node.all.mean();
  const auto factor = [&](Index below) { return reciprocal[below] + reciprocal[n - below]; };
  Saving best;
  double sum = 0;
  Index below = 0;
  for (size_t first = 0; first + 1 < sorted.size() && below <= n - fewest; first += stretch) {
    const size_t last = std::min(first + stretch, sorted.size() - 1);
    if (sorted.size() > 4 * stretch) {
      const auto [rows, rise, fall] =
          swing_of(sorted.subspan(first, last - first), targets, copies_of, mean);
      const double reach = std::max(sum + rise, fall - sum);
      if (sorted[first].rank == sorted[last].rank ||
          reach * reach * std::max(factor(below + 1), factor(below + rows)) <
              std::max(wanted, best.most - doubt)) {
        sum += rise - fall;
        below += rows;
        continue;
      }
    }
    Lanes greatest = both(-infinity);
    for (size_t i = first; i < last; ++i) {
      const auto [row, rank] = sorted[i];
      below += copies_of(row);
      if (below > n - fewest) break;
      sum += copies_of(row) * (targets[row] - mean);
      if (below >= fewest && rank != sorted[i + 1].rank)
        greatest = larger(greatest, both(sum * sum * factor(below)));
    }
    best.add({greatest[0], first, last}, doubt);
  }
  return best;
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

Estimate Screen::least_cost(const NodeRows& node, std::span<const Ranked> sorted,
                            double to_beat) const {
  const auto anywhere = [&](double cost) { return Estimate{cost, 0, sorted.size() - 1}; };
  if (std::ssize(copies_) < targets_.weights.size()) return anywhere(0);
  if (classes_ > 0 && criterion_ == Criterion::Misclassification) return anywhere(0);
  const auto with_copies = [&](const auto& sweep) {
    if (copies_.empty()) return sweep([](int) { return 1; });
    return sweep([copies = copies_.data()](int row) -> int { return copies[row]; });
  };
  const double* reciprocal = reciprocal_.data();
  const auto by_squares = [&](const auto* targets, double scale) {
    const double wanted = (node.all.cost() - to_beat) / scale;
    const auto [most, first, last] = with_copies([&](auto copies_of) {
      return greatest_saving(node, sorted, targets, copies_of, reciprocal, wanted, doubt(node));
    });
    return Estimate{node.all.cost() - scale * most, first, last};
  };
  if (classes_ == 0) return by_squares(targets_.values.data(), 1);
  // Gini's cost for two classes is twice the RSS of their 0 and 1.
  if (classes_ == 2 && criterion_ == Criterion::Gini) return by_squares(labels_.data(), 2);
  const double* term = term_.data();
  using Counts = boost::container::small_vector<int, 16>;
  const Counts totals(node.all.counts().begin(), node.all.counts().end());
  Counts counts(classes_);
  double lower = 0;
  double upper = 0;
  for (const int total : totals) upper += term[total];
  const bool is_gini = criterion_ == Criterion::Gini;
  const auto move_across = [&](int k, int copies, Index below, Index above) {
    const int moved = counts[k] += copies;
    lower += term[moved] - term[moved - copies];
    upper -= term[totals[k] - moved + copies] - term[totals[k] - moved];
    if (is_gini) return node.all.rows() - lower * reciprocal[below] - upper * reciprocal[above];
    return term[below] - lower + term[above] - upper;
  };
  return with_copies([&](auto copies_of) {
    return anywhere(least_along(node, sorted, labels_.data(), copies_of, move_across));
  });
}

double Screen::doubt(const NodeRows& node) const {
  return 1e-7 * (classes_ == 0 ? node.all.cost() : node.all.rows());
}

}  // namespace chalkline::tuned
