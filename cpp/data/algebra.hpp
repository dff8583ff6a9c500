#pragma once

#include <Eigen/Core>
#include <limits>

namespace chalkline {

using Array = Eigen::ArrayXd;
using Index = Eigen::Index;
using Matrix = Eigen::MatrixXd;
using Vector = Eigen::VectorXd;
/// An array, vector or column, without a copy.
using Numbers = Eigen::Ref<const Array>;

inline constexpr double not_available = std::numeric_limits<double>::quiet_NaN();
inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double epsilon = std::numeric_limits<double>::epsilon();

/// Safe for values whose squares would overflow or vanish.
double root_mean_square(const Numbers& values, double centre = 0);

struct Moments {
  double mean = 0;
  /// The root mean square about the mean. Exactly 0 for values that differ only by rounding.
  double spread = 0;
};

Moments moments_of(const Numbers& values);

/// With n − 1, as R's sd().
double standard_deviation(const Numbers& values);

/// A power of two near the largest magnitude: dividing by it rounds nothing.
double binary_unit(const Numbers& values);

}  // namespace chalkline
