#include "stats/inference.hpp"

#include <cmath>

#include "stats/distributions.hpp"

namespace chalkline {

Coefficients coefficient_table(const Design& design, const Indices& kept, const Vector& estimates) {
  Coefficients table;
  for (const std::string& name : design.names) table.push_back({.term = name});
  for (Index j = estimates.size() - 1; j >= 0; --j) {
    if (!std::isfinite(estimates[j])) refuse_magnitude(design.names[kept[j]]);
    table[kept[j]].estimate = estimates[j];
  }
  return table;
}

void add_inference(Coefficients& table, const Indices& kept, const Vector& standard_errors,
                   std::optional<double> degrees_of_freedom) {
  const double reach = critical_value_95(degrees_of_freedom);
  for (Index j = 0; j < standard_errors.size(); ++j) {
    Coefficient& row = table[kept[j]];
    row.separated = standard_errors[j] == infinity;
    if (row.separated) continue;
    row.se = standard_errors[j];
    row.lower = row.estimate - reach * row.se;
    row.upper = row.estimate + reach * row.se;
    if (row.se == 0) continue;
    row.statistic = row.estimate / row.se;
    row.p = two_sided_p(row.statistic, degrees_of_freedom);
  }
}

}  // namespace chalkline
