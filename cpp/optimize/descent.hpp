#pragma once

#include <cstdint>

#include "optimize/objective.hpp"
#include "optimize/path.hpp"

namespace chalkline {

struct DescentOptions {
  /// The step size α.
  double rate = 0.1;
  /// The most steps to take.
  double steps = 1000;
  /// Converged once every partial derivative is this small a share of its usual size.
  double tolerance = 1e-10;
  /// Diverged once the loss is this many times what it was at the start.
  double blow_up = 1e30;
  /// Zeros if empty.
  Vector start;
};

enum class Stop : std::uint8_t {
  Converged,
  /// Out of steps, and still going down.
  StepLimit,
  /// Out of steps, with the loss not rising but each step jumping across the minimum.
  Bouncing,
  /// Out of steps, with the loss going up as well as down.
  Unstable,
  Diverged,
};

struct Descent {
  Stop stop = Stop::StepLimit;
  int steps = 0;
  Vector theta;
  Path path;
};

/// Batch gradient descent: θ ← θ − α·∇J(θ).
Descent descend(const Objective& objective, const DescentOptions& options);

/// The largest eigenvalue of a Hessian, λmax. Descent is stable there for α below 2 / λmax.
double largest_curvature(const Matrix& hessian);

}  // namespace chalkline
