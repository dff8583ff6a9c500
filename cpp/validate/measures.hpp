#pragma once

#include <cstdint>

#include "validate/outcomes.hpp"

namespace chalkline {

/// The first four are for numbers. The last four are for two classes, with the second as the event.
enum class Metric : std::uint8_t {
  Mse,
  Rmse,
  Mae,
  R2,
  ErrorRate,
  BalancedError,
  Auc,
  LogLoss,
  Precision,
  Recall
};

/// NaN if these rows cannot give it, as one class cannot give an area under the ROC curve.
double measure_of(const Outcomes& outcomes, Metric metric);

/// The same for each fold that has rows.
Vector by_fold(const Outcomes& outcomes, Metric metric);

struct Measurement {
  double value = not_available;
  /// The folds' standard deviation over the square root of their number.
  double standard_error = not_available;
};

/// Of those that have a value.
Measurement mean_of_folds(const Vector& values);

/// Over all the rows together. Chances from different fits cannot be ranked together, so a
/// cross-validated area under the ROC curve is the mean of the folds', if any has both classes.
Measurement measurement_of(const Outcomes& outcomes, Metric metric);

/// The first less the second, on the rows that both have. They must share their folds.
Measurement paired_difference(const Outcomes& first, const Outcomes& second, Metric metric);

/// Counts, with a row for each true class and a column for each predicted one.
Matrix confusion_of(const Outcomes& outcomes);

}  // namespace chalkline
