#include "learners/knn/tuned/selection.hpp"

#include <algorithm>

#include "numeric/tuned/lanes.hpp"

namespace chalkline::tuned {
namespace {

/// The greatest value with fewer than k below it.
double by_counting(std::span<const double> values, int k) {
  const Lanes zero = held(0);
  Lanes kth = zero;
  for (size_t i = 0; i < values.size(); i += 2) {
    const Lanes pair{values[i], values[std::min(i + 1, values.size() - 1)]};
    Bits places_left{k, k};
    // A comparison that holds is −1.
    for (const double other : values) places_left += both(other) < pair;
    kth = larger(kth, places_left > std::bit_cast<Bits>(zero) ? pair : zero);
  }
  return std::max(kth[0], kth[1]);
}

template <class Keep>
std::span<const double> filtered(std::span<const double> values, double* to, const Keep& keep) {
  size_t count = 0;
  for (const double value : values) {
    to[count] = value;
    count += static_cast<size_t>(keep(value));
  }
  return {to, count};
}

}  // namespace

double kth_least(std::span<const double> values, int k, std::span<double> spare) {
  for (int round = 0; values.size() > 12; ++round) {
    // An order that defeats the choice of pivot must not make it quadratic.
    if (round == 24) {
      const auto rest = spare.first(values.size());
      std::ranges::nth_element(rest, rest.begin() + k - 1);
      return rest[k - 1];
    }
    const auto [low, high] = std::minmax(values.front(), values.back());
    const double pivot = std::max(low, std::min(high, values[values.size() / 2]));
    int below = 0;
    int above = 0;
    for (const double value : values) {
      below += static_cast<int>(value < pivot);
      above += static_cast<int>(value > pivot);
    }
    const int up_to = static_cast<int>(values.size()) - above;
    if (k <= below) {
      values = filtered(values, spare.data(), [&](double value) { return value < pivot; });
    } else if (k > up_to) {
      values = filtered(values, spare.data(), [&](double value) { return value > pivot; });
      k -= up_to;
    } else {
      return pivot;
    }
  }
  return by_counting(values, k);
}

}  // namespace chalkline::tuned
