#pragma once

#include "learners/fit.hpp"

namespace chalkline {

/// How many held-out rows had a category of this feature that the training rows lacked.
struct Unseen {
  std::string feature;
  int rows = 0;
};

/// What a model made of rows whose targets are known. A row of counts has an entry for each class.
struct Outcomes {
  /// Positions in the table.
  Indices rows;
  /// The model's classes, then any others that the rows have. None for a regression.
  Names classes;
  /// Numbers, or positions in `classes`.
  Vector observed;
  Vector predicted;
  Vector weights;
  /// For a model of two classes: the probability of the second.
  Vector chances;
  /// They are a support vector machine's margins instead, which rank the rows but are no
  /// probabilities.
  bool are_margins = false;
  /// After cross-validation: the fold that each row was held out in.
  Indices folds;
  std::vector<Unseen> unseen;

  /// Some of the entries.
  [[nodiscard]] Outcomes subset(const Indices& entries) const;
};

Outcomes outcomes_of(const Table& table, const Predictor& predictor);

/// The same for a model that answers with the first of `classes`, whatever the row.
Outcomes outcomes_of_one_class(const Frame& frame, const Names& classes);

/// The mean squared error, or the share of mistakes.
double error_of(const Outcomes& outcomes);

}  // namespace chalkline
