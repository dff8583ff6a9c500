#include "learners/answers.hpp"

#include "optimize/losses.hpp"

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

Answers answer_by_log_odds(const Vector& z) {
  Answers answers{.probabilities = Matrix(z.size(), 2), .strengths = Matrix::Zero(z.size(), 2)};
  answers.probabilities << sigmoid(-z), sigmoid(z);
  answers.strengths.col(1) = z;
  const Eigen::ArrayXX<bool> event = answers.probabilities.col(1).array() >= 0.5;
  answers.labels = count_in_each_row(event);
  return answers;
}

}  // namespace chalkline
