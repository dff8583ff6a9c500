#pragma once

#include "core/types.hpp"

namespace chalkline {

/// What a model makes of each row of a frame. Matrices have a column for each class.
struct Answers {
  Vector values;
  Indices labels;
  Matrix probabilities;
  /// Each one-vs-all classifier's own probability, or the one-vs-one votes.
  Matrix scores;
  /// Linear scores whose largest is the label, where the model has them.
  Matrix strengths;
  /// How many classes claim the row: those above 0.5, or those with the most votes.
  Indices claims;
  /// Of a model of two classes that has no probabilities: positive for the second.
  Vector margins;
};

/// The first, of equals.
Indices largest_in_each_row(const Matrix& scores);

Indices count_in_each_row(const Eigen::ArrayXX<bool>& flags);

/// For two classes. A probability of exactly 0.5 predicts the second.
Answers answer_by_log_odds(const Vector& z);

}  // namespace chalkline
