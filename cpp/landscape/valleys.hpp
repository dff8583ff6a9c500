#pragma once

#include "optimize/objective.hpp"

namespace chalkline {

/// J(θ) = (θ² − 1)² + 0.3θ + 0.5: two valleys, the left one deeper.
class TwoValleys final : public TwiceDifferentiable {
 public:
  [[nodiscard]] Index parameters() const override { return 1; }
  [[nodiscard]] Evaluation at(const Vector& theta) const override;
  [[nodiscard]] Matrix hessian(const Vector& theta) const override;
};

/// J(θ) = (θ₀² − 1)² + (θ₁² − 1)² + 0.4θ₀ + 0.2θ₁ − 0.15θ₀θ₁ + 1: four valleys, no two alike.
class FourValleys final : public TwiceDifferentiable {
 public:
  [[nodiscard]] Index parameters() const override { return 2; }
  [[nodiscard]] Evaluation at(const Vector& theta) const override;
  [[nodiscard]] Matrix hessian(const Vector& theta) const override;
};

}  // namespace chalkline
