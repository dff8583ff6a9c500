#pragma once

#include "numeric/scaling.hpp"
#include "stats/inference.hpp"

namespace chalkline {

/// The model's columns for a table's complete rows, each multiplied by its weight.
Matrix weighted_columns(const Table& table, const Recipe& recipe, const Vector& weights);

/// Coefficients made comparable: each is the effect of one standard deviation of its column, unless
/// the column is a dummy of a category.
Coefficients standard_effects(const Table& table, const Recipe& recipe,
                              const Coefficients& coefficients);

/// Coefficients of standardised columns in the data's own units.
Vector in_data_units(const Scaling& scaling, const Vector& theta);

}  // namespace chalkline
