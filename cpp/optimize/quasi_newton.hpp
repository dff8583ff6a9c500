#pragma once

#include "optimize/objective.hpp"

namespace chalkline {

/// Whether a Hessian costs so much more than a gradient that `quasi_newton` pays.
bool is_large(Index rows, Index parameters);

struct Approach {
  Vector theta;
  /// The triangle R, with RᵀR near the Hessian there. It is worked out if it is empty.
  Matrix root;
  Evaluation here;
  bool has_arrived = false;
};

struct Aim {
  /// It has arrived when a step is this small a share of θ, as the Hessian measures both.
  double tolerance = 1e-9;
  /// It stops at a loss below this.
  double enough = -infinity;
};

/// Newton's method with a sketch of the Hessian, which L-BFGS corrects from the gradients as it
/// goes. It gives up where the steps do not shrink.
Approach quasi_newton(const TwiceDifferentiable& objective, Approach from, const Aim& aim = {});

/// For an objective that is known to have a minimum. Nothing if its Hessian is singular at 0.
std::optional<Vector> minimize(const TwiceDifferentiable& objective);

}  // namespace chalkline
