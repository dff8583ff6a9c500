#pragma once

#include <numeric>
#include <vector>

namespace chalkline {

/// About 32 digits, held as the unrounded sum of two doubles (Dekker's arithmetic).
/// `long double` would differ between platforms and is emulated slowly in WebAssembly.
struct DoubleDouble {
  double high = 0;
  double low = 0;

  constexpr DoubleDouble() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): a double widens without loss.
  constexpr DoubleDouble(double value) : high(value) {}
  constexpr DoubleDouble(double high, double low) : high(high), low(low) {}

  static constexpr DoubleDouble exact_sum(double a, double b) {
    const double sum = a + b;
    const double part_of_b = sum - a;
    return {sum, (a - (sum - part_of_b)) + (b - part_of_b)};
  }

  /// Two halves of 26 bits, whose products are exact.
  static constexpr DoubleDouble halves(double a) {
    const double shifted = 134'217'729.0 * a;
    const double upper = shifted - (shifted - a);
    return {upper, a - upper};
  }

  friend constexpr DoubleDouble operator+(DoubleDouble a, DoubleDouble b) {
    const DoubleDouble sum = exact_sum(a.high, b.high);
    return exact_sum(sum.high, sum.low + (a.low + b.low));
  }

  friend constexpr DoubleDouble operator-(DoubleDouble a, DoubleDouble b) {
    return a + DoubleDouble(-b.high, -b.low);
  }

  friend constexpr DoubleDouble operator*(DoubleDouble a, DoubleDouble b) {
    const double product = a.high * b.high;
    const DoubleDouble x = halves(a.high);
    const DoubleDouble y = halves(b.high);
    const double lost =
        ((x.high * y.high - product) + x.high * y.low + x.low * y.high) + x.low * y.low;
    return exact_sum(product, lost + (a.high * b.low + a.low * b.high));
  }
};

using DoubleDoubleVector = std::vector<DoubleDouble>;

/// `others` has as many entries as `values`.
inline DoubleDouble dot(const DoubleDoubleVector& values, const DoubleDouble* others) {
  return std::inner_product(values.begin(), values.end(), others, DoubleDouble());
}

}  // namespace chalkline
