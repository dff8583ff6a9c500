#pragma once

#include <cstdint>

#include "core/types.hpp"

namespace chalkline {

/// SplitMix64, with its own distributions: the standard library's differ between platforms, and a
/// seed must give everyone the same numbers. Stored scenes depend on this exact sequence.
class Random {
 public:
  explicit Random(double seed);

  /// From 0 up to, but not including, 1.
  double uniform();
  double uniform(double from, double to);
  double normal();
  /// One of 0 … count − 1.
  int below(int count);
  /// 0 … count − 1 in random order.
  Indices permutation(int count);

 private:
  std::uint64_t state_;
};

/// `rows` row numbers, drawn with replacement.
Indices bootstrap_rows(int rows, double seed);

/// Values from 0 up to, but not including, 1.
Vector uniform_column(int rows, double seed);

/// Standard normal values. A longer column starts with the shorter one's.
Vector noise_column(int rows, double seed);

}  // namespace chalkline
