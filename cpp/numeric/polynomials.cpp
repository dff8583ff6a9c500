#include "numeric/polynomials.hpp"

#include <array>
#include <set>

namespace chalkline {

Polynomials Polynomials::standardizing(Moments moments) {
  return {Vector{{moments.mean}}, Vector{{0.0}},
          Vector{{moments.spread > 0 ? 1 / moments.spread : 0}}};
}

Polynomials Polynomials::orthogonal_over(const Numbers& sample, int degree) {
  Polynomials family{Vector::Zero(degree), Vector::Zero(degree), Vector::Zero(degree)};
  const Moments moments = degree > 0 ? moments_of(sample) : Moments{};
  if (moments.spread == 0) return family;
  if (degree == 1) return standardizing(moments);
  const int possible = distinct_values(sample, degree + 1) - 1;
  Array previous = Array::Zero(sample.size());
  Array current = Array::Ones(sample.size());
  double size = 0;
  for (int k = 0; k < possible; ++k) {
    // Measuring from the mean keeps the digits of a column such as a year.
    family.centre[k] = family.centre[0] + ((sample - family.centre[0]) * current.square()).mean();
    family.carry[k] = size;
    previous = (sample - family.centre[k]) * current - previous * size;
    size = root_mean_square(previous);
    if (size == 0) break;
    family.gain[k] = 1 / size;
    previous *= family.gain[k];
    previous.swap(current);
  }
  return family;
}

DoubleDoubleVector Polynomials::expanded(int degree) const {
  DoubleDoubleVector previous(degree + 1);
  DoubleDoubleVector current(degree + 1);
  current[0] = 1;
  for (int k = 0; k < degree; ++k) {
    for (int power = 0; power <= k + 1; ++power) {
      const DoubleDouble times_x = power > 0 ? current[power - 1] : DoubleDouble();
      previous[power] =
          (times_x - current[power] * centre[k] - previous[power] * carry[k]) * gain[k];
    }
    previous.swap(current);
  }
  return current;
}

int distinct_values(const Numbers& sample, int enough) {
  std::set<double> seen;
  std::array<double, 2> latest{not_available, not_available};
  for (const double value : sample) {
    if (std::ssize(seen) == enough) break;
    // A column of two values would otherwise be looked up to its end.
    if ((value == latest[0]) != (value == latest[1])) continue;
    seen.insert(value);
    latest = {value, latest[0]};
  }
  return static_cast<int>(seen.size());
}

}  // namespace chalkline
