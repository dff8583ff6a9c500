#pragma once

#include "learners/glm/factorization.hpp"

namespace chalkline {

struct Solution {
  DoubleDoubleVector gamma;
  Vector residuals;
};

/// The least-squares γ, corrected with 32-digit residuals whenever that costs little or rounding
/// could reach the tenth digit of a coefficient θ = T·γ.
Solution refined_solution(const Frame& frame, const Reduced& reduced, const Vector& y);

DoubleDoubleVector widened(const Vector& values);
Vector rounded(const DoubleDoubleVector& values);

/// Whether Z·γ would lose half its digits in doubles, for standardised columns and a result near 1.
bool cancels_in_doubles(const DoubleDoubleVector& gamma);

/// T·γ, rounded only at the end: its terms can be far larger than their sum.
Vector to_design_columns(const Basis& basis, const DoubleDoubleVector& gamma);

/// The length of each row of T·M. With M·Mᵀ the covariance of γ, these are θ's standard errors.
Vector row_lengths(const Basis& basis, const Matrix& root);

}  // namespace chalkline
