#pragma once

#include "optimize/objective.hpp"

namespace chalkline {

/// z moved towards 0 by λ, and no further.
double soft_threshold(double z, double lambda);

/// The least ½ θᵀHθ − bᵀθ + Σ λⱼ|θⱼ|, by coordinate descent from `theta`, which is left there.
/// False if it ran out of sweeps.
bool coordinate_descent(const Matrix& hessian, const Vector& b, const Vector& lambda,
                        Vector& theta);

/// Minimises any convex loss plus Σ λⱼ|θⱼ| + ½ Σ ρⱼθⱼ², by doing so for its quadratic approximation
/// again and again. Each solution is the start of the next, so a path of λ costs little more than
/// one.
class Lasso {
 public:
  /// The loss must outlive it.
  explicit Lasso(const TwiceDifferentiable& loss);

  /// False if it did not settle. A λ of infinity holds a coefficient at 0.
  bool solve(const Vector& lambda, const Vector& rho);

  /// Starts the next solution from elsewhere.
  void move_to(const Vector& theta);

  [[nodiscard]] const Vector& theta() const { return theta_; }
  [[nodiscard]] const Vector& gradient() const { return here_.gradient; }

 private:
  const TwiceDifferentiable& loss_;
  Vector theta_;
  Evaluation here_;
  Matrix hessian_;
};

/// For one coefficient whose least-squares value is z: ½(θ − z)² + lasso·|θ| + ½ ridge·θ².
struct Shrinkage {
  /// The θ that makes it least.
  double best = 0;
  /// At each of the `values`: taken as z, that θ; and taken as θ, the sum.
  Vector bests;
  Vector losses;
  double least = 0;
};

Shrinkage shrinkage(double z, double lasso, double ridge, const Vector& values);

}  // namespace chalkline
