// eˣ = 2ᵏ·eʳ with |r| ≤ ½ ln 2. Eigen's does the same, but in WebAssembly it rounds k by a library
// call.

#include "numeric/tuned/exponential.hpp"

#include <algorithm>
#include <numbers>

#include "numeric/tuned/lanes.hpp"

namespace chalkline::tuned {
namespace {

/// Adding it leaves a number rounded to a whole one, in the low bits of the sum.
constexpr double rounder = 0x1.8p52;

/// Each stage goes over a stretch by itself, so that its few constants stay in registers.
constexpr Index stretch = 128;

void reduce(const double* x, Index count, double* r, double* scale) {
  const Lanes least = held(-750);
  const Lanes log2e = held(std::numbers::log2e);
  // ln 2 in two parts, the first so short that k times it is exact.
  const Lanes ln2_high = held(0x1.62e42fee00000p-1);  // NOLINT(modernize-use-std-numbers)
  const Lanes ln2_low = held(0x1.a39ef35793c76p-33);
  // The power is 2^(k + 512), which lets the result be subnormal.
  const Lanes offset = held(rounder + 1023 + 512);
  for (Index i = 0; i < count; i += 2) {
    const Lanes power = larger(smaller(load(x + i), -load(x + i)), least);
    const Lanes shifted = power * log2e + offset;
    const Lanes k = shifted - offset;
    store(r + i, (power - k * ln2_high) - k * ln2_low);
    store(scale + i, std::bit_cast<Lanes>(std::bit_cast<Bits>(shifted) << 52));
  }
}

/// Takes six more terms of Taylor's series into `sum`, by Horner's rule: those from r^first up.
template <int first>
void add_terms(const double* r, Index count, double* sum) {
  std::array<Lanes, 6> c{};
  double factorial = 1;
  for (int power = 1; power < first + 6; ++power) {
    factorial *= power;
    if (power >= first) c[power - first] = held(1 / factorial);
  }
  for (Index i = 0; i < count; i += 2) {
    const Lanes x = load(r + i);
    const Lanes square = x * x;
    const Lanes upper = first == 2 ? c[4] + x * c[5] + square * load(sum + i) : c[4] + x * c[5];
    store(sum + i, (c[0] + x * c[1]) + square * ((c[2] + x * c[3]) + square * upper));
  }
}

/// `count` is even, and at most a stretch.
void exp_of_stretch(const double* from, Index count, double* to) {
  std::array<double, stretch> r;
  std::array<double, stretch> scale;
  reduce(from, count, r.data(), scale.data());
  add_terms<8>(r.data(), count, to);
  add_terms<2>(r.data(), count, to);
  const Lanes one = held(1);
  const Lanes back = held(0x1p-512);
  for (Index i = 0; i < count; i += 2) {
    const Lanes x = load(&r[i]);
    store(to + i, (one + (x + x * x * load(to + i))) * load(&scale[i]) * back);
  }
}

}  // namespace

void exp_of_minus_size(const double* from, Index count, double* to) {
  const Index even = count - count % 2;
  for (Index first = 0; first < even; first += stretch)
    exp_of_stretch(from + first, std::min(stretch, even - first), to + first);
  if (even == count) return;
  std::array<double, 2> last{from[even]};
  exp_of_stretch(last.data(), 2, last.data());
  to[even] = last[0];
}

Array exp_of_minus_size(const Numbers& values) {
  Array powers(values.size());
  exp_of_minus_size(values.data(), values.size(), powers.data());
  return powers;
}

}  // namespace chalkline::tuned
