#pragma once

#include "core/types.hpp"

namespace chalkline {

/// A point and the hyperplane Θᵀx = 0.
struct Projection {
  double score = 0;
  /// The length of (θ₁ … θₘ).
  double norm = 0;
  /// Signed: score / norm.
  double distance = 0;
  /// The nearest point on the hyperplane.
  Vector foot;
};

Projection project(const Vector& theta, const Vector& point);

/// θ₀ + θ₁x + θ₂y + θ₃x² + θ₄y², rewritten as a linear function of (x − a)² and (y − b)².
struct CompletedSquares {
  /// a and b.
  Vector centre;
  Vector theta;
};

CompletedSquares complete_squares(const Vector& theta);

}  // namespace chalkline
