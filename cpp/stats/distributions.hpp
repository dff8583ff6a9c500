#pragma once

#include <optional>

namespace chalkline {

/// How many standard errors a 95 % interval reaches: by Student's t, or with no degrees of freedom
/// by the normal.
double critical_value_95(std::optional<double> freedom = std::nullopt);

double two_sided_p(double statistic, std::optional<double> freedom);
double f_upper_tail(double f, double above, double below);
double chi_squared_upper_tail(double statistic, double freedom);
double normal_quantile(double share);

}  // namespace chalkline
