#include "learners/svm/tuned/pairs.hpp"

#include <algorithm>

#include "numeric/tuned/lanes.hpp"

namespace chalkline::tuned {
namespace {

/// `pair_at(i)` gives the values of rows i and i + 1, and there are at least two. The best stretch
/// is found first, and only then the row within it.
template <class PairAt>
std::pair<Index, double> largest(Index count, const PairAt& pair_at) {
  constexpr Index stretch = 16;
  double most = -infinity;
  Index start = 0;
  Index first = 0;
  for (; first + stretch < count; first += stretch) {
    Lanes even = pair_at(first);
    Lanes odd = pair_at(first + 2);
    for (Index i = 4; i < stretch; i += 4) {
      even = larger(even, pair_at(first + i));
      odd = larger(odd, pair_at(first + i + 2));
    }
    even = larger(even, odd);
    if (even[0] > most || even[1] > most) {
      most = std::max(even[0], even[1]);
      start = first;
    }
  }
  std::pair<Index, double> best{0, -infinity};
  for (const Index from : {start, first}) {
    for (Index i = from; i < std::min(count, from + stretch); i += 2) {
      const Index row = std::min(i, count - 2);
      const Lanes pair = pair_at(row);
      if (pair[0] > best.second) best = {row, pair[0]};
      if (pair[1] > best.second) best = {row + 1, pair[1]};
    }
  }
  return best;
}

}  // namespace

Pairs::Pairs(const Dual& dual, const Array& diagonal)
    : dual_(dual), diagonal_(diagonal), stuck_high_(diagonal.size()), stuck_low_(diagonal.size()) {
  for (Index i = 0; i < diagonal.size(); ++i) moved(i);
}

void Pairs::moved(Index i) {
  stuck_high_[i] = dual_.can_rise(i) ? 0 : infinity;
  stuck_low_[i] = dual_.can_fall(i) ? 0 : infinity;
}

std::pair<Index, double> Pairs::most_wanting() const {
  const double* wanted = dual_.wanted.data();
  const double* high = stuck_high_.data();
  const double* low = stuck_low_.data();
  Lanes least = both(infinity);
  const auto [row, most] = largest(diagonal_.size(), [&](Index i) {
    least = smaller(least, load(wanted + i) + load(low + i));
    return load(wanted + i) - load(high + i);
  });
  return {row, most - std::min(least[0], least[1])};
}

Index Pairs::best_partner(Index i, const Array& column) const {
  const double* wanted = dual_.wanted.data();
  const double* low = stuck_low_.data();
  const double* diagonal = diagonal_.data();
  const double* shared = column.data();
  const Lanes own_want = both(wanted[i]);
  const Lanes own_diagonal = both(diagonal[i]);
  const Lanes floor = held(least_curvature);
  const Lanes zero = held(0);
  return largest(diagonal_.size(),
                 [=](Index j) {
                   const Lanes slope = larger(own_want - load(wanted + j) - load(low + j), zero);
                   return slope * slope /
                          larger(own_diagonal + load(diagonal + j) - load(shared + j) -
                                     load(shared + j),
                                 floor);
                 })
      .first;
}

}  // namespace chalkline::tuned
