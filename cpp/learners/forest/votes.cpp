// Compiled for speed: it runs for each row.

#include "learners/forest/votes.hpp"

#include <algorithm>

namespace chalkline {

Votes::Votes(const Forest::State& forest, Index rows)
    : forest_(forest),
      trees_(Array::Zero(rows)),
      sums_(Matrix::Zero(std::max(1, forest.classes), rows)),
      named_(Eigen::MatrixXi::Zero(forest.classes, rows)) {}

void Votes::add(std::span<const int> rows, const Indices& leaves) {
  const Index width = sums_.rows();
  for (const int row : rows) {
    const double* values = &forest_.trees.values[leaves[row] * width];
    for (Index k = 0; k < width; ++k) sums_(k, row) += values[k];
    if (forest_.classes > 0) ++named_(forest_.labels[leaves[row]], row);
    ++trees_[row];
  }
}

double Votes::answer(Index row) const {
  if (trees_[row] == 0) return not_available;
  if (forest_.classes == 0) return sums_(0, row) / trees_[row];
  const auto standing = [&](int k) { return sums_(k, row) + 1e-10 * named_(k, row); };
  int best = 0;
  for (int k = 1; k < forest_.classes; ++k) best = standing(k) > standing(best) ? k : best;
  return best;
}

Answers Votes::answers() const {
  const Matrix means = sums_.transpose().array().colwise() / trees_;
  if (forest_.classes == 0) return {.values = means};
  Answers found{.probabilities = means};
  for (Index row = 0; row < trees_.size(); ++row)
    found.labels.push_back(static_cast<int>(answer(row)));
  return found;
}

double answer_of_leaf(const Forest::State& forest, int leaf) {
  return forest.classes == 0 ? forest.trees.values[leaf] : forest.labels[leaf];
}

}  // namespace chalkline
