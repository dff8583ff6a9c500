#pragma once

#include "learners/cart/splits.hpp"

namespace chalkline::tuned {

/// A feature's least cost. Any threshold that may have it lies between these two of the sorted
/// rows.
struct Estimate {
  double cost;
  size_t first;
  size_t last;
};

/// Estimates the least cost that `each_threshold` would find, several times as fast, so that only
/// the thresholds that might win need go through it. It decides nothing by itself.
class Screen {
 public:
  /// The targets must outlive it.
  Screen(const Targets& targets, Criterion criterion);

  /// Before each tree.
  void read_targets();

  /// 0 where it has no quick way. A cost above `to_beat` may come out higher still.
  [[nodiscard]] Estimate least_cost(const NodeRows& node, std::span<const Ranked> sorted,
                                    double to_beat = infinity) const;

  /// Far more than an estimate can be out by.
  [[nodiscard]] double doubt(const NodeRows& node) const;

 private:
  const Targets& targets_;
  int classes_;
  Criterion criterion_;
  /// For each count c: 1 / c, and c² for Gini or c·log₂ c for entropy.
  Array reciprocal_;
  Array term_;
  /// Each row's class in a byte, so that a million of them stay in the cache.
  std::vector<unsigned char> labels_;
  /// Each row's weight, if all are whole and add up to no more than the rows, as a bootstrap's do.
  std::vector<unsigned char> copies_;
};

}  // namespace chalkline::tuned
