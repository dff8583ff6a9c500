#pragma once

#include <cstdint>
#include <vector>

#include "data/basis.hpp"

namespace chalkline {

/// Where the search for the greatest likelihood ended.
struct Estimate {
  enum class Outcome : std::uint8_t { Found, Separated, Unsettled };

  Outcome outcome = Outcome::Unsettled;
  /// The coefficients, in the basis, of each class but the first, end to end.
  DoubleDoubleVector gamma;
  /// Of the design's own coefficients, with a column for each of those classes. Infinite for one
  /// that is separated, and empty if they are not known.
  Matrix standard_errors;
  /// The design's independent columns, and the basis that spans them.
  Indices kept;
  Basis basis;
  /// For two classes: its product with its transpose is the covariance of `gamma`.
  Matrix error_root;

  /// Class 0 is the one that the others are set against.
  [[nodiscard]] DoubleDoubleVector of_class(Index k) const {
    const auto size = std::ssize(kept);
    return k == 0 ? DoubleDoubleVector(size)
                  : DoubleDoubleVector(gamma.begin() + (k - 1) * size, gamma.begin() + k * size);
  }
};

}  // namespace chalkline
