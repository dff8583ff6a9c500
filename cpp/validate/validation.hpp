#pragma once

#include <cstdint>

#include "learners/fit.hpp"

namespace chalkline {

enum class Measure : std::uint8_t { Mse, ErrorRate };

/// How a model does on rows with known targets.
struct Score {
  int n = 0;
  double error = 0;
  Measure measure = Measure::Mse;
  /// The model's classes, then any others that the rows have.
  Names classes;
  /// Counts, with a row for each true class and a column for each predicted one.
  Matrix confusion;
  Names notes;
};

/// A row with a category that the model has not seen is scored too, and counted in a note.
Score score(const Table& table, const Predictor& predictor);

/// Positions in a table, in ascending order.
struct Split {
  Indices train;
  Indices test;
};

Split split_rows(int rows, double test_share, double seed);

/// Each row's fold, or −1 if the formula drops it. The folds depend only on the rows, the target
/// and the seed. A target with few values, be they classes or numbers, is spread evenly over them.
Indices assign_folds(const Table& table, const std::string& formula, double folds, double seed);

struct CrossValidation {
  /// Over all the held-out predictions together.
  double error = 0;
  Measure measure = Measure::Mse;
  /// The folds' standard deviation over the square root of their number.
  double standard_error = 0;
  Vector fold_errors;
  Names notes;
};

/// Each fold is predicted by a fit to the others, which learns its own scaling and bases. With
/// fewer rows than folds, one row is left out at a time.
CrossValidation cross_validate(const Table& table, const Spec& spec, double folds, double seed);

}  // namespace chalkline
