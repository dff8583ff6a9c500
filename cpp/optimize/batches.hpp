#pragma once

#include "core/types.hpp"

namespace chalkline {

/// Lehmer's generator. It needs no more than a double's 53 bits, so that an exported R or Python
/// script can make the same draws.
struct Draws {
  int state = 1;

  static constexpr int modulus = 2'147'483'647;
  static Draws from_seed(double seed);
  /// From 1 to the modulus less 1.
  int next();
};

/// Deals out the rows, `size` at a time, and shuffles them for each epoch. A size of 0 means all
/// the rows.
class Batches {
 public:
  Batches(Index rows, double size, Draws draws);

  const Indices& next();
  [[nodiscard]] Index per_epoch() const { return (rows_ + size_ - 1) / size_; }
  [[nodiscard]] Draws draws() const { return draws_; }

 private:
  Index rows_;
  Index size_;
  Draws draws_;
  Index dealt_ = 0;
  Indices order_;
  Indices batch_;
};

}  // namespace chalkline
