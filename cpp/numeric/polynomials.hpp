#pragma once

#include <utility>

#include "numeric/double_double.hpp"
#include "numeric/moments.hpp"

namespace chalkline {

/// The polynomials P₀ = 1, P₁, P₂, … that are orthogonal over a sample, each of mean square 1:
///   Pₖ₊₁(x) = ((x − centreₖ) · Pₖ(x) − carryₖ · Pₖ₋₁(x)) · gainₖ.
/// P₁ is x standardised. A degree that the sample has too few distinct values for is 0.
struct Polynomials {
  Vector centre;
  Vector carry;
  Vector gain;

  /// Of degree 1.
  static Polynomials standardizing(Moments moments);
  static Polynomials orthogonal_over(const Numbers& sample, int degree);

  /// `Real` is an Array of points, or one DoubleDouble point. The degree is at least 1.
  template <class Real>
  [[nodiscard]] Real at(const Real& x, int degree) const {
    Real current = (x - centre[0]) * gain[0];
    if (degree == 1) return current;
    Real next = ((x - centre[1]) * current - carry[1]) * gain[1];
    for (int k = 2; k < degree; ++k) {
      current = ((x - centre[k]) * next - current * carry[k]) * gain[k];
      std::swap(current, next);
    }
    return next;
  }

  /// The multiples of 1, x, x², … in one of the polynomials.
  [[nodiscard]] DoubleDoubleVector expanded(int degree) const;
};

/// How many different values the sample has, counting no further than `enough`.
int distinct_values(const Numbers& sample, int enough);

}  // namespace chalkline
