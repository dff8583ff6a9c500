#pragma once

#include "core/types.hpp"

namespace chalkline {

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

/// R's default, type 7.
double quantile(const Array& sorted, double share);

Array in_order(Array values);

/// The same, without any NaN.
Array known_in_order(const Vector& values);

/// A power of two near the largest magnitude: dividing by it rounds nothing.
double binary_unit(const Numbers& values);

}  // namespace chalkline
