#pragma once

#include <cstdint>
#include <functional>

#include "learners/fit.hpp"
#include "validate/folds.hpp"
#include "validate/outcomes.hpp"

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

/// The error in use, where `column` is known only after the outcome: each fit learns from it, but
/// the held-out rows have the values of `stand_in` in its place.
double error_in_use(const Table& table, const Spec& spec, const std::string& column,
                    const std::string& stand_in, double folds, double seed);

/// Each row's own held-out prediction, with a fold given for each row of the table. Models that
/// drop different rows can so share their folds.
Outcomes hold_out_folds(const Table& table, const Spec& spec, const Indices& folds);

/// On the rows whose category the model was not trained on.
Names notes_on_unseen(const Outcomes& outcomes, const Spec& spec);

/// `cross_validate` for a way of choosing a spec, which is shown only the rows that each fit may
/// see.
CrossValidation cross_validate_choice(const Table& table, const Spec& widest,
                                      const std::function<Spec(const Table& train)>& choose,
                                      double folds, double seed, Sample sample = Sample::Whole);

}  // namespace chalkline
