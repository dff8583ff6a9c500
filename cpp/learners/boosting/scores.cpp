// Compiled for speed: it runs for each row.

#include "learners/boosting/scores.hpp"

#include "optimize/softmax.hpp"

namespace chalkline {

Matrix starting_scores(const Boosting::State& state, Index rows) {
  return state.start.transpose().replicate(rows, 1);
}

Matrix scores_by_round(const Boosting::State& state, const Frame& frame,
                       const std::function<void(const Matrix&)>& visit) {
  const std::vector<Variable> features = variables_of(frame);
  const Indices everyone = indices_below(frame.size());
  Indices leaves(frame.size());
  Matrix scores = starting_scores(state, frame.size());
  visit(scores);
  for (Index tree = 0; tree < std::ssize(state.trees.roots); ++tree) {
    Indices rows = everyone;
    state.trees.find_leaves(tree, features, rows, leaves);
    const Index k = tree % scores.cols();
    for (Index row = 0; row < scores.rows(); ++row)
      scores(row, k) += state.trees.values[leaves[row]];
    if (k + 1 == scores.cols()) visit(scores);
  }
  return scores;
}

Answers answers_from(const Matrix& scores, int classes) {
  if (classes == 0) return {.values = scores};
  if (classes == 2) return answer_by_log_odds(scores);
  return {.labels = largest_in_each_row(scores), .probabilities = softmax(scores)};
}

}  // namespace chalkline
