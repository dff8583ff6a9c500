#pragma once

#include <utility>

#include "numeric/model_matrix.hpp"
#include "optimize/objective.hpp"

namespace chalkline {

/// g(z) = 1 / (1 + e⁻ᶻ).
Array sigmoid(const Array& z);

/// Each row's −[y ln p + (1 − y) ln(1 − p)] with p = g(z), exact even where p rounds to 0 or 1.
Array log_losses(const Array& z, const Array& y);

/// The same where y is the share of a row that is the event, and the least that it can be.
Array share_losses(const Array& z, const Array& y);
Array least_losses(const Array& y);

/// Adds ½ Σ λⱼθⱼ² to any loss.
Evaluation with_ridge(const Evaluation& plain, const Vector& lambda, const Vector& theta);

/// What rows may have besides x and y. Either is empty if they do not.
struct RowExtras {
  Vector weights;
  /// Added to each score.
  Array offset;

  [[nodiscard]] bool empty() const { return weights.size() == 0 && offset.size() == 0; }
  [[nodiscard]] RowExtras of(const Indices& rows) const;
  /// The weight of all the rows together, and each one's share of it.
  [[nodiscard]] double total(Index rows) const;
  [[nodiscard]] Array shares(Index rows) const;
};

/// A mean loss over the rows of X and y, which must outlive it.
class RowLoss : public TwiceDifferentiable {
 public:
  RowLoss(ModelMatrix x, const Vector& y, RowExtras extras = {})
      : x(std::move(x)), y(y), extras(std::move(extras)), n(static_cast<double>(y.size())) {}

  [[nodiscard]] Index parameters() const override { return x.cols(); }
  [[nodiscard]] Index rows() const override { return x.rows(); }
  [[nodiscard]] Vector gradient_scale() const override;

 protected:
  [[nodiscard]] Array scores(const Vector& theta) const;
  /// From each row's loss, and its derivative by the row's score.
  [[nodiscard]] Evaluation weighted_mean(const Array& losses, const Array& errors) const;

  ModelMatrix x;
  const Vector& y;
  RowExtras extras;
  double n;
};

/// The plain J(θ) = RSS / 2n.
Evaluation half_mean_squared_error(const ModelMatrix& x, const Vector& y, const Vector& theta);

/// The same, with any weights and offset.
class SquaredError final : public RowLoss {
 public:
  using RowLoss::RowLoss;
  [[nodiscard]] Evaluation at(const Vector& theta) const override;
  [[nodiscard]] Evaluation on_batch(const Vector& theta, const Indices& batch) const override;
  [[nodiscard]] Matrix hessian(const Vector& theta) const override;
  [[nodiscard]] bool is_quadratic() const override { return true; }
};

/// The mean log loss, for y of 0 and 1.
class LogLoss final : public RowLoss {
 public:
  using RowLoss::RowLoss;
  [[nodiscard]] Evaluation at(const Vector& theta) const override;
  [[nodiscard]] Evaluation on_batch(const Vector& theta, const Indices& batch) const override;
  [[nodiscard]] Matrix hessian(const Vector& theta) const override;
  [[nodiscard]] Matrix sketched_hessian(const Vector& theta) const override;
  [[nodiscard]] std::optional<Matrix> hessian_root(const Vector& theta) const override;

 private:
  /// Each row's p(1 − p), times its share of the weight.
  [[nodiscard]] Array weights(const Vector& theta) const;
};

/// Another objective plus ½ Σ λⱼθⱼ².
class Ridge final : public TwiceDifferentiable {
 public:
  Ridge(const TwiceDifferentiable& base, Vector lambda) : base_(base), lambda_(std::move(lambda)) {}

  [[nodiscard]] Index parameters() const override { return base_.parameters(); }
  [[nodiscard]] Index rows() const override { return base_.rows(); }
  [[nodiscard]] Evaluation at(const Vector& theta) const override;
  [[nodiscard]] Evaluation on_batch(const Vector& theta, const Indices& batch) const override;
  [[nodiscard]] Matrix hessian(const Vector& theta) const override;
  [[nodiscard]] Matrix sketched_hessian(const Vector& theta) const override;
  [[nodiscard]] bool is_quadratic() const override { return base_.is_quadratic(); }
  [[nodiscard]] Vector gradient_scale() const override { return base_.gradient_scale(); }

 private:
  const TwiceDifferentiable& base_;
  Vector lambda_;
};

}  // namespace chalkline
