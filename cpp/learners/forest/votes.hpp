#pragma once

#include <span>

#include "learners/forest/forest.hpp"

namespace chalkline {

/// What the trees so far say of each row.
class Votes {
 public:
  /// The forest must outlive it, and may grow meanwhile.
  Votes(const Forest::State& forest, Index rows);

  /// Adds one tree's answers for these rows, given the leaf that each ends in.
  void add(std::span<const int> rows, const Indices& leaves);

  /// The mean, or the leading class's position. NaN for a row that no tree has answered.
  [[nodiscard]] double answer(Index row) const;
  [[nodiscard]] Answers answers() const;

 private:
  const Forest::State& forest_;
  Array trees_;
  /// These have a column for each row.
  Matrix sums_;
  Eigen::MatrixXi named_;
};

/// A leaf's mean, or its class's position.
double answer_of_leaf(const Forest::State& forest, int leaf);

}  // namespace chalkline
