#pragma once

#include "optimize/losses.hpp"

namespace chalkline {

/// Each row of scores as probabilities: pₖ = e^zₖ / Σ e^z.
Matrix softmax(const Matrix& scores);

/// −ln of the probability that each row's scores give to its own class.
Vector softmax_losses(const Matrix& scores, const Vector& classes);

/// The mean of those losses, for the scores Z = offsets + X·Θ·Mᵀ, with θ the columns of Θ end to
/// end. Adding the same to every class's score changes nothing, so `mixing` (M) has a row for each
/// class but fewer columns. The offsets may be empty. X and the classes must outlive the loss.
class SoftmaxLoss final : public TwiceDifferentiable {
 public:
  SoftmaxLoss(ModelMatrix x, const Vector& classes, Matrix mixing, Matrix offsets,
              Vector weights = {});

  [[nodiscard]] Index parameters() const override { return x_.cols() * mixing_.cols(); }
  [[nodiscard]] Index rows() const override { return x_.rows(); }
  [[nodiscard]] Evaluation at(const Vector& theta) const override;
  [[nodiscard]] Evaluation on_batch(const Vector& theta, const Indices& batch) const override;
  [[nodiscard]] Matrix hessian(const Vector& theta) const override;

  [[nodiscard]] Matrix sketched_hessian(const Vector& theta) const override;
  /// Θ·Mᵀ: a column of coefficients for each class.
  [[nodiscard]] Matrix by_class(const Vector& theta) const;

 private:
  /// For so many rows from `first` on.
  [[nodiscard]] Matrix scores(const Matrix& coefficients, Index first, Index count) const;
  /// Each pair of classes may use about `rows` rows.
  [[nodiscard]] Matrix hessian_from(const Vector& theta, Index rows) const;

  ModelMatrix x_;
  const Vector& classes_;
  Matrix mixing_;
  Matrix offsets_;
  RowExtras extras_;
};

}  // namespace chalkline
