#pragma once

#include <functional>

#include "optimize/objective.hpp"

namespace chalkline {

struct Newton {
  Vector theta;
  int iterations = 0;
  /// False if it ran out of iterations or the Hessian became singular.
  bool finished = false;
};

/// −H⁻¹·∇J, given the triangle R with RᵀR = H.
Vector newton_step(const Matrix& root, const Vector& gradient);

/// Takes the step, halved for as long as it would raise the loss. `here` is the evaluation at θ,
/// before and after.
void descend_along(const Objective& objective, Vector& step, Vector& theta, Evaluation& here);

/// Shown each full step before it is taken; true makes it the last.
using LastStep = std::function<bool(const Vector& theta, const Vector& step)>;

/// Newton's method, θ ← θ − H⁻¹∇J, halving any step that would raise the loss.
Newton newton(const TwiceDifferentiable& objective, Vector start, const LastStep& is_last);

/// The same until the steps are negligible, for an objective that is known to have a minimum.
Newton newton(const TwiceDifferentiable& objective, Vector start);

}  // namespace chalkline
