#include "optimize/losses.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/tuned/exponential.hpp"
#include "numeric/tuned/householder.hpp"
#include "optimize/tuned/log_loss.hpp"

namespace chalkline {

// 1 / (1 + e⁻ᶻ), or for a negative z the same as eᶻ / (1 + eᶻ), so that no power overflows.
Array sigmoid(const Array& z) {
  const Array power = tuned::exp_of_minus_size(z);
  return (z < 0).select(power, 1) / (1 + power);
}

Array log_losses(const Array& z, const Array& y) {
  const Array wrongness = (1 - 2 * y) * z;
  return wrongness.max(0) + tuned::exp_of_minus_size(z).log1p();
}

Array share_losses(const Array& z, const Array& y) {
  return y * log_losses(z, Array::Ones(z.size())) + (1 - y) * log_losses(z, Array::Zero(z.size()));
}

Array least_losses(const Array& y) {
  return (y > 0 && y < 1).select(-y * y.log() - (1 - y) * (1 - y).log(), 0);
}

Evaluation half_mean_squared_error(const ModelMatrix& x, const Vector& y, const Vector& theta) {
  const auto n = static_cast<double>(y.size());
  const Vector error = x.times(theta) - y;
  return {error.squaredNorm() / (2 * n), x.transposed_times(error) / n};
}

RowExtras RowExtras::of(const Indices& rows) const {
  return {weights.size() > 0 ? Vector(weights(rows)) : weights,
          offset.size() > 0 ? Array(offset(rows)) : offset};
}

double RowExtras::total(Index rows) const {
  return weights.size() > 0 ? weights.sum() : static_cast<double>(rows);
}

Array RowExtras::shares(Index rows) const {
  if (weights.size() > 0) return weights / weights.sum();
  return Array::Constant(rows, 1 / static_cast<double>(rows));
}

Array RowLoss::scores(const Vector& theta) const {
  Array z = x.times(theta);
  if (extras.offset.size() > 0) z += extras.offset;
  return z;
}

Evaluation RowLoss::weighted_mean(const Array& losses, const Array& errors) const {
  const Array shares = extras.shares(x.rows());
  return {(shares * losses).sum(), x.transposed_times(shares * errors)};
}

Evaluation SquaredError::at(const Vector& theta) const {
  if (extras.empty()) return half_mean_squared_error(x, y, theta);
  const Array error = scores(theta) - y.array();
  return weighted_mean(error.square() / 2, error);
}

Evaluation SquaredError::on_batch(const Vector& theta, const Indices& batch) const {
  return SquaredError(x.subset(batch), y(batch), extras.of(batch)).at(theta);
}

Matrix SquaredError::hessian(const Vector& /*theta*/) const {
  return x.gram(extras.shares(x.rows()));
}

Evaluation LogLoss::at(const Vector& theta) const {
  if (extras.empty()) return tuned::mean_log_loss(x, y, theta);
  const Array z = scores(theta);
  const Array side = 1 - 2 * y.array();
  return weighted_mean(log_losses(z, y), side * sigmoid(side * z));
}

Evaluation LogLoss::on_batch(const Vector& theta, const Indices& batch) const {
  return LogLoss(x.subset(batch), y(batch), extras.of(batch)).at(theta);
}

Matrix LogLoss::hessian(const Vector& theta) const { return x.gram(weights(theta)); }

Matrix LogLoss::sketched_hessian(const Vector& theta) const {
  return x.sketched_gram(weights(theta),
                         std::max(std::min(60 * x.cols(), x.rows() / 8), 6 * x.cols()));
}

// A high polynomial makes most rows certain, and the few with any weight nearly collinear.
std::optional<Matrix> LogLoss::hessian_root(const Vector& theta) const {
  if (auto root = cholesky_root(hessian(theta), 1e-2)) return root;
  const Matrix root =
      tuned::qr_root(weights(theta).sqrt().matrix().asDiagonal() * x.dense(), Matrix(x.rows(), 0));
  return (root.diagonal().array() != 0).all() ? std::optional(root) : std::nullopt;
}

Array LogLoss::weights(const Vector& theta) const {
  const Array lesser_odds = tuned::exp_of_minus_size(scores(theta));
  if (extras.weights.size() > 0)
    return extras.shares(x.rows()) * lesser_odds / (1 + lesser_odds).square();
  return lesser_odds / ((1 + lesser_odds).square() * n);
}

Vector RowLoss::gradient_scale() const {
  const double variation = std::max(standard_deviation(y), 1e-4 * root_mean_square(y));
  Vector scale(x.cols());
  const Matrix columns = x.dense();
  for (Index j = 0; j < x.cols(); ++j) scale[j] = root_mean_square(columns.col(j));
  return scale * (variation > 0 ? variation : 1);
}

Evaluation with_ridge(const Evaluation& plain, const Vector& lambda, const Vector& theta) {
  const Vector pull = lambda.cwiseProduct(theta);
  return {plain.loss + pull.dot(theta) / 2, plain.gradient + pull};
}

Evaluation Ridge::at(const Vector& theta) const {
  return with_ridge(base_.at(theta), lambda_, theta);
}

Evaluation Ridge::on_batch(const Vector& theta, const Indices& batch) const {
  return with_ridge(base_.on_batch(theta, batch), lambda_, theta);
}

Matrix Ridge::sketched_hessian(const Vector& theta) const {
  Matrix curvature = base_.sketched_hessian(theta);
  curvature.diagonal() += lambda_;
  return curvature;
}

Matrix Ridge::hessian(const Vector& theta) const {
  Matrix curvature = base_.hessian(theta);
  curvature.diagonal() += lambda_;
  return curvature;
}

}  // namespace chalkline
