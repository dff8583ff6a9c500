#pragma once

#include "validate/measures.hpp"

namespace chalkline {

/// How much worse held-out rows are predicted when one column is shuffled among them.
struct Importance {
  std::string column;
  Measurement loss;
};

/// By five-fold cross-validation.
std::vector<Importance> permutation_importance(const Table& table, const Spec& spec, Metric metric,
                                               double seed);

/// The mean prediction when every row is given the same value of one column.
struct PartialDependence {
  /// The values that were given: numbers, or else labels.
  Vector numbers;
  Names labels;
  /// A row for each of them. One column, or one for the chance of each class.
  Matrix means;
  /// How many of the table's rows were averaged.
  int rows = 0;
};

PartialDependence partial_dependence(const Table& table, const Predictor& predictor,
                                     const std::string& column);

}  // namespace chalkline
