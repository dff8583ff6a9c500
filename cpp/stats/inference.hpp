#pragma once

#include <optional>
#include <string>
#include <vector>

#include "data/design.hpp"

namespace chalkline {

/// One row of R's coefficient table, with a 95 % interval. NaN is R's NA.
struct Coefficient {
  std::string term;
  double estimate = not_available;
  double se = not_available;
  double statistic = not_available;
  double p = not_available;
  double lower = not_available;
  double upper = not_available;
  /// The classes are separated, so it has no finite estimate. `estimate` is where the search
  /// stopped.
  bool separated = false;
};

using Coefficients = std::vector<Coefficient>;

/// A row for every column of the design, with estimates for those that were kept.
Coefficients coefficient_table(const Design& design, const Indices& kept, const Vector& estimates);

/// Fills in tests and intervals: by Student's t, or by the normal (Wald) with no degrees of
/// freedom. An infinite standard error marks a coefficient as separated.
void add_inference(Coefficients& table, const Indices& kept, const Vector& standard_errors,
                   std::optional<double> degrees_of_freedom);

}  // namespace chalkline
