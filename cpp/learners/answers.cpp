#include "learners/answers.hpp"

namespace chalkline {

Indices largest_in_each_row(const Matrix& scores) {
  Indices best(scores.rows());
  for (Index i = 0; i < scores.rows(); ++i) scores.row(i).maxCoeff(&best[i]);
  return best;
}

Indices count_in_each_row(const Eigen::ArrayXX<bool>& flags) {
  const Eigen::ArrayXi counts = flags.cast<int>().rowwise().sum();
  return {counts.begin(), counts.end()};
}

}  // namespace chalkline
