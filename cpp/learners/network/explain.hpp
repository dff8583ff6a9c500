#pragma once

#include <vector>

#include "learners/learner.hpp"
#include "learners/network/training.hpp"

namespace chalkline {

struct TrainingSlice {
  Training training;
  /// The mean losses, with no penalty: where it began, and after each epoch.
  std::vector<double> train_losses;
  /// Empty without test rows.
  std::vector<double> test_losses;
};

/// Takes the training of a fit of the `train` rows so many epochs further. The weights are the
/// same, however the epochs are sliced.
TrainingSlice train_further(const Table& table, const Predictor& predictor,
                            const TrainingOptions& options, const Indices& train,
                            const Indices& test, const Training& from, int epochs);

/// A row for each of the table's, and a column for each unit: the scaled inputs, the hidden units'
/// outputs, and the last layer's scores.
Matrix unit_values(const Table& table, const Predictor& predictor);

/// One row going forward, and its error coming back. The lists have an entry for each unit, as in
/// `unit_values`.
struct RowPass {
  /// Each unit's weighted sum z, and its output a. The last layer's outputs are the predictions.
  std::vector<double> sums;
  std::vector<double> outputs;
  /// ∂loss / ∂z.
  std::vector<double> errors;
  /// The row's class, or its scaled target.
  double y = 0;
  double loss = 0;
  Vector gradient;
  /// The slope for the chosen weight, found by moving it a little each way.
  double by_nudging = 0;
};

RowPass pass_of_row(const Table& table, const Predictor& predictor, int weight);

}  // namespace chalkline
