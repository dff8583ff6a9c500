// Compiled for speed: it runs for each row.

#include "learners/answers.hpp"

#include "numeric/tuned/exponential.hpp"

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
  answers.strengths.col(1) = z;
  answers.labels.resize(z.size());
  const Array lesser_odds = tuned::exp_of_minus_size(z);
  for (Index i = 0; i < z.size(); ++i) {
    const Index likelier = z[i] < 0 ? 0 : 1;
    answers.probabilities(i, likelier) = 1 / (1 + lesser_odds[i]);
    answers.probabilities(i, 1 - likelier) = lesser_odds[i] / (1 + lesser_odds[i]);
    answers.labels[i] = answers.probabilities(i, 1) >= 0.5 ? 1 : 0;
  }
  return answers;
}

}  // namespace chalkline
