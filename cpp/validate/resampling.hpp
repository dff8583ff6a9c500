#pragma once

#include "validate/measures.hpp"

namespace chalkline {

/// A column for each coefficient, and a row for each resample. NaN where a resample has no
/// estimate. Resample i has the rows `bootstrap_rows(rows, first_seed + i)`.
Matrix bootstrap(const Table& table, const Spec& spec, int count, double first_seed);

/// Of repeated estimates. NaN among them is passed over.
struct Scatter {
  double mean = not_available;
  double sd = not_available;
  /// The middle 95 %.
  double lower = not_available;
  double upper = not_available;
};

Scatter scatter_of(const Vector& estimates);

/// A measure of a fixed model on some rows, with its standard error over resamples of those rows.
Measurement bootstrap_measure(const Outcomes& outcomes, Metric metric);

/// How many values are in each of equal bins. One beyond the ends joins the outer bin.
Vector bin_counts(const Vector& values, double from, double to, int bins);

/// Of least squares, from one fit: a row's held-out residual is its own over 1 − its leverage.
/// NaN if some row cannot be predicted without itself.
double leave_one_out_error(const Table& table, const Spec& spec);

/// Errors against the number of training rows: the medians over shuffles of the table, since a
/// few wild fits would swamp a mean. A fifth of the rows is held out each time.
struct LearningCurve {
  Vector sizes;
  Vector training;
  Vector held_out;
};

LearningCurve learning_curve(const Table& table, const Spec& spec, int fewest, double seed);

/// Of fits to different samples, averaged over the places where they were compared.
struct BiasVariance {
  Vector mean_fit;
  double variance = 0;
  /// NaN if the truth is not known.
  double squared_bias = not_available;
};

/// `fits` has a column for each fit. `truth` may be empty.
BiasVariance bias_variance(const Matrix& fits, const Vector& truth);

}  // namespace chalkline
