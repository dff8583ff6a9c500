#pragma once

#include "learners/tree/splits.hpp"

namespace chalkline::tuned {

/// Estimates the least cost that `each_threshold` would find, several times as fast, so that only
/// the features that might win need go through it. It decides nothing by itself.
class Screen {
 public:
  Screen(const Vector& targets, int classes, Criterion criterion);

  /// 0 where it has no quick way.
  [[nodiscard]] double least_cost(const NodeRows& node, std::span<const Ranked> sorted) const;

  /// Far more than an estimate can be out by.
  [[nodiscard]] double doubt(const NodeRows& node) const;

 private:
  int classes_;
  Criterion criterion_;
  /// For each count c: 1 / c, and c² for Gini or c·log₂ c for entropy.
  Array reciprocal_;
  Array term_;
  /// Each row's class in a byte, so that a million of them stay in the cache.
  std::vector<unsigned char> labels_;
};

}  // namespace chalkline::tuned
