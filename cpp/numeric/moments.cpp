#include "numeric/moments.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/tuned/passes.hpp"

namespace chalkline {
namespace {

double unit_near(double size) {
  return std::isnormal(size) ? std::ldexp(1.0, std::ilogb(size)) : 1.0;
}

}  // namespace

double root_mean_square(const Numbers& values, double centre) {
  const auto n = static_cast<double>(values.size());
  const double squares = tuned::sum_of_squares(values, centre, 1);
  if (squares > 1e-200 && squares < 1e200) return std::sqrt(squares / n);
  const auto [sum, least, greatest] = tuned::totals_of(values);
  const double unit = unit_near(std::max(greatest - centre, centre - least));
  return unit * std::sqrt(tuned::sum_of_squares(values, centre, 1 / unit) / n);
}

Moments moments_of(const Numbers& values) {
  const auto [sum, least, greatest] = tuned::totals_of(values);
  const double mean = sum / static_cast<double>(values.size());
  const bool differ_by_rounding = greatest - least <= 8 * epsilon * std::abs(mean);
  return {mean, differ_by_rounding ? 0 : root_mean_square(values, mean)};
}

double standard_deviation(const Numbers& values) {
  const auto n = static_cast<double>(values.size());
  return n < 2 ? 0 : moments_of(values).spread * std::sqrt(n / (n - 1));
}

/// The value that a `share` of the others lie below. The median has a share of 0.5.
double quantile(const Array& sorted, double share) {
  const double place = share * static_cast<double>(sorted.size() - 1);
  return std::lerp(sorted[static_cast<Index>(std::floor(place))],
                   sorted[static_cast<Index>(std::ceil(place))], place - std::floor(place));
}

Array in_order(Array values) {
  std::ranges::sort(values);
  return values;
}

Array known_in_order(const Vector& values) {
  std::vector<double> known(values.begin(), values.end());
  std::erase_if(known, [](double value) { return std::isnan(value); });
  return in_order(Array::Map(known.data(), std::ssize(known)));
}

double binary_unit(const Numbers& values) {
  const auto [sum, least, greatest] = tuned::totals_of(values);
  return unit_near(std::max(greatest, -least));
}

}  // namespace chalkline
