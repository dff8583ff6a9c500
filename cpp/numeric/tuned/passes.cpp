#include "numeric/tuned/passes.hpp"

#include <algorithm>

#include "numeric/tuned/lanes.hpp"

namespace chalkline::tuned {
namespace {

constexpr Index chains = 4;

/// Calls `visit(chain, pair)` for each pair of values, with `filler` beside an odd one out.
template <class Visit>
void each_pair(const Numbers& values, double filler, const Visit& visit) {
  const double* x = values.data();
  const Index n = values.size();
  Index i = 0;
  for (; i + 2 * chains <= n; i += 2 * chains) {
    for (Index chain = 0; chain < chains; ++chain) visit(chain, load(x + i + 2 * chain));
  }
  for (; i < n; i += 2) visit(0, Lanes{x[i], i + 1 < n ? x[i + 1] : filler});
}

template <class Term>
double sum_of(const Numbers& values, double filler, const Term& term) {
  std::array<Lanes, chains> sums{};
  each_pair(values, filler, [&](Index chain, Lanes x) { sums[chain] += term(x); });
  return total((sums[0] + sums[1]) + (sums[2] + sums[3]));
}

}  // namespace

Totals totals_of(const Numbers& values) {
  if (values.size() == 0) return {};
  std::array<Lanes, chains> low{};
  low.fill(both(values[0]));
  std::array<Lanes, chains> high = low;
  each_pair(values, values[0], [&](Index chain, Lanes x) {
    low[chain] = smaller(low[chain], x);
    high[chain] = larger(high[chain], x);
  });
  const Lanes least = smaller(smaller(low[0], low[1]), smaller(low[2], low[3]));
  const Lanes greatest = larger(larger(high[0], high[1]), larger(high[2], high[3]));
  return {sum_of(values, 0, [](Lanes x) { return x; }), std::min(least[0], least[1]),
          std::max(greatest[0], greatest[1])};
}

double sum_of_squares(const Numbers& values, double centre, double scale) {
  return sum_of(values, centre, [&](Lanes x) {
    const Lanes gap = (x - centre) * scale;
    return gap * gap;
  });
}

// Times 0, a finite number is 0 and any other is NaN.
bool all_finite(const Numbers& values) {
  return sum_of(values, 0, [zero = held(0)](Lanes x) { return x * zero; }) == 0;
}

}  // namespace chalkline::tuned
