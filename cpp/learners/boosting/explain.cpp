#include "learners/boosting/explain.hpp"

#include "learners/boosting/residuals.hpp"
#include "learners/boosting/scores.hpp"
#include "learners/predict.hpp"

namespace chalkline {

BoostingErrors boosting_errors(const Table& table, const Predictor& predictor) {
  const Boosting::State& state = predictor.as<Boosting>();
  const Frame frame = scoring_frame(table, predictor.recipe);
  const Vector y = known_targets(frame, predictor.classes);
  BoostingErrors found;
  scores_by_round(state, frame, [&](const Matrix& scores) {
    found.losses.push_back(residuals_of(scores, y, state.classes).loss);
    if (state.classes == 0) return;
    const Indices labels = answers_from(scores, state.classes).labels;
    found.mistakes.push_back(
        (Eigen::ArrayXi::Map(labels.data(), y.size()).cast<double>() != y.array())
            .cast<double>()
            .mean());
  });
  return found;
}

BoostingRound boosting_round(const Table& table, const Predictor& predictor) {
  const Boosting::State& state = predictor.as<Boosting>();
  const Frame frame = scoring_frame(table, predictor.recipe);
  const Vector y = known_targets(frame, predictor.classes);
  const Matrix scores = scores_by_round(state, frame, [](const Matrix&) {});
  return {frame.rows, scores.col(0), residuals_of(scores, y, state.classes).values.col(0),
          state.classes == 2 ? adaboost_weights(scores, y) : Vector()};
}

Matrix boosting_steps(const Table& table, const Predictor& predictor) {
  const Boosting::State& state = predictor.as<Boosting>();
  Matrix steps(std::ssize(state.trees.roots) / state.start.size() + 1, state.start.size());
  Index round = 0;
  scores_by_round(state, probe_frame(table, predictor),
                  [&](const Matrix& scores) { steps.row(round++) = scores.row(0); });
  return steps;
}

}  // namespace chalkline
