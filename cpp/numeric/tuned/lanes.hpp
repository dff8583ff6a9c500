#pragma once

// Two doubles at once: one SIMD register, or two plain numbers in a build without SIMD.

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>

namespace chalkline::tuned {

using Lanes = double __attribute__((vector_size(16)));
using Bits = std::int64_t __attribute__((vector_size(16)));

inline Lanes both(double value) { return Lanes{value, value}; }

/// A constant for a loop. A browser would make a plain one anew each time round.
inline Lanes held(double value) {
  const volatile double unforeseen = value;
  return both(unforeseen);
}

inline Lanes load(const double* from) {
  Lanes lanes;
  std::memcpy(&lanes, from, sizeof lanes);
  return lanes;
}

inline void store(double* to, Lanes lanes) { std::memcpy(to, &lanes, sizeof lanes); }

inline double total(Lanes lanes) { return lanes[0] + lanes[1]; }

/// Both give `a` if either is NaN, as one instruction does.
inline Lanes larger(Lanes a, Lanes b) { return a < b ? b : a; }
inline Lanes smaller(Lanes a, Lanes b) { return b < a ? b : a; }

}  // namespace chalkline::tuned
