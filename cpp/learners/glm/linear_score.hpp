#pragma once

#include "data/basis.hpp"

namespace chalkline {

/// The score Θᵀx, held in the basis that it was fitted in.
struct LinearScore {
  Basis basis;
  Vector weights;
  /// What rounding took off the weights, where they cancel too much to do without it.
  Vector remainders;

  static LinearScore of(Basis basis, const WideVector& gamma);
  [[nodiscard]] Vector at(const Frame& frame) const;
};

}  // namespace chalkline
