#pragma once

#include <optional>

#include "numeric/gram.hpp"

namespace chalkline {

struct Evaluation {
  double loss = 0;
  Vector gradient;
};

/// A function J(θ) to be made small. Descent needs no more than this.
class Objective {
 public:
  Objective() = default;
  Objective(const Objective&) = delete;
  Objective(Objective&&) = delete;
  Objective& operator=(const Objective&) = delete;
  Objective& operator=(Objective&&) = delete;
  virtual ~Objective() = default;

  [[nodiscard]] virtual Index parameters() const = 0;
  [[nodiscard]] virtual Evaluation at(const Vector& theta) const = 0;

  /// How many rows J is a mean over. A function without data counts as one row.
  [[nodiscard]] virtual Index rows() const { return 1; }
  /// The mean over some of the rows, which estimates J.
  [[nodiscard]] virtual Evaluation on_batch(const Vector& theta, const Indices& /*batch*/) const {
    return at(theta);
  }

  /// The usual size of each partial derivative, so that "nearly 0" does not depend on units.
  [[nodiscard]] virtual Vector gradient_scale() const { return Vector::Ones(parameters()); }
};

/// What Newton's method needs besides.
class TwiceDifferentiable : public Objective {
 public:
  [[nodiscard]] virtual Matrix hessian(const Vector& theta) const = 0;

  /// An estimate from fewer rows, which is good enough to steer by.
  [[nodiscard]] virtual Matrix sketched_hessian(const Vector& theta) const {
    return hessian(theta);
  }
  /// Whether the Hessian is the same everywhere.
  [[nodiscard]] virtual bool is_quadratic() const { return false; }

  /// The upper triangle R with RᵀR the Hessian, if that is positive definite.
  [[nodiscard]] virtual std::optional<Matrix> hessian_root(const Vector& theta) const {
    return cholesky_root(hessian(theta));
  }
};

}  // namespace chalkline
