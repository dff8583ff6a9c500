#include "learners/glm/effects.hpp"

#include <algorithm>

#include "core/error.hpp"

namespace chalkline {

Matrix weighted_columns(const Table& table, const Recipe& recipe, const Vector& weights) {
  const Design design(prediction_frame(table, recipe));
  if (weights.size() != std::ssize(design.names))
    throw InputError("option", "Give one weight for each column.");
  return design.matrix(design.all_columns()) * weights.asDiagonal();
}

Coefficients standard_effects(const Table& table, const Recipe& recipe,
                              const Coefficients& coefficients) {
  const Table fitted = table.subset(table.complete_rows(recipe.columns));
  const Design design(prediction_frame(fitted, recipe));
  const auto is_category = [&](const auto& source) {
    return design.frame.features[source.first].is_category();
  };
  Coefficients effects = coefficients;
  for (size_t j = 0; j < std::min(effects.size(), design.columns.size()); ++j) {
    if (std::ranges::all_of(design.sources[j], is_category)) continue;
    const double spread = standard_deviation(design.frame.values(design.columns[j]));
    for (double* each :
         {&effects[j].estimate, &effects[j].se, &effects[j].lower, &effects[j].upper})
      *each *= spread;
  }
  return effects;
}

Vector in_data_units(const Scaling& scaling, const Vector& theta) {
  return scaling.to_data_units(theta);
}

}  // namespace chalkline
