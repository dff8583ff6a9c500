#pragma once

#include <vector>

#include "learners/learner.hpp"

namespace chalkline {

/// On rows with known targets: at the start, and after each round.
struct BoostingErrors {
  /// The mean squared error, or the mean log loss.
  std::vector<double> losses;
  /// For classes, the share of mistakes.
  std::vector<double> mistakes;
};

BoostingErrors boosting_errors(const Table& table, const Predictor& predictor);

/// What the next round would start from, for a number or two classes.
struct BoostingRound {
  /// Positions in the table.
  Indices rows;
  Vector scores;
  Vector residuals;
  /// AdaBoost's, which add up to 1.
  Vector weights;
};

BoostingRound boosting_round(const Table& table, const Predictor& predictor);

/// The scores of the table's first row, with a row for the start and for each round.
Matrix boosting_steps(const Table& table, const Predictor& predictor);

}  // namespace chalkline
