#pragma once

#include "learners/learner.hpp"

namespace chalkline {

/// What each support vector adds to the margin of one row, for two classes.
struct KernelTerms {
  Vector kernels;
  /// Each of those times its y·α.
  Vector terms;
};

KernelTerms kernel_terms(const Table& table, const Predictor& predictor);

/// The empty band around a line, among points in two columns.
struct Street {
  /// From the line to the nearest point. Negative if a point is on the wrong side.
  double margin = 0;
  int nearest = 0;
  int mistakes = 0;
};

/// `classes` has 0 and 1, and the line is θ₀ + θ₁x₁ + θ₂x₂ = 0. Distances are in `units` of each
/// column.
Street street_of(const Matrix& points, const Vector& classes, const Vector& theta,
                 const Vector& units);

/// At each y·f: max(0, 1 − y·f), and log₂(1 + e^(−y·f)), which also passes through 1 at 0.
struct MarginLosses {
  Vector hinge;
  Vector log;
};

MarginLosses margin_losses(const Vector& margins);

}  // namespace chalkline
