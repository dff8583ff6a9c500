#include "optimize/softmax.hpp"

#include <cmath>
#include <utility>

namespace chalkline {

Matrix softmax(const Matrix& scores) {
  const Eigen::ArrayXXd powers = (scores.colwise() - scores.rowwise().maxCoeff()).array().exp();
  return powers.colwise() / powers.rowwise().sum();
}

Vector softmax_losses(const Matrix& scores, const Vector& classes) {
  const Vector top = scores.rowwise().maxCoeff();
  Matrix powers = (scores.colwise() - top).array().exp();
  return Vector::NullaryExpr(scores.rows(), [&](Index i) {
    // The largest power is 1. Leaving it out of the sum keeps the digits of a tiny loss.
    Index best = 0;
    scores.row(i).maxCoeff(&best);
    powers(i, best) = 0;
    return top[i] - scores(i, static_cast<Index>(classes[i])) + std::log1p(powers.row(i).sum());
  });
}

SoftmaxLoss::SoftmaxLoss(const Matrix& x, const Vector& classes, Matrix mixing, Matrix offsets,
                         Vector weights)
    : x_(x),
      classes_(classes),
      mixing_(std::move(mixing)),
      offsets_(std::move(offsets)),
      extras_{std::move(weights)} {}

Matrix SoftmaxLoss::by_class(const Vector& theta) const {
  return theta.reshaped(x_.cols(), mixing_.cols()) * mixing_.transpose();
}

Evaluation SoftmaxLoss::at(const Vector& theta) const {
  const Matrix scores = offsets_ + x_ * by_class(theta);
  Matrix error = softmax(scores);
  for (Index i = 0; i < error.rows(); ++i) {
    // p − 1 for the row's own class, as minus the sum of the others.
    double& own = error(i, static_cast<Index>(classes_[i]));
    own = 0;
    own = -error.row(i).sum();
  }
  const Vector shares = extras_.shares(x_.rows());
  error.array().colwise() *= shares.array();
  const Matrix gradient = x_.transpose() * error * mixing_;
  return {softmax_losses(scores, classes_).dot(shares), gradient.reshaped()};
}

Evaluation SoftmaxLoss::on_batch(const Vector& theta, const Indices& batch) const {
  using Eigen::placeholders::all;
  return SoftmaxLoss(x_(batch, all), classes_(batch), mixing_, offsets_(batch, all),
                     extras_.of(batch).weights)
      .at(theta);
}

Matrix SoftmaxLoss::hessian(const Vector& theta) const {
  const Matrix p = softmax(offsets_ + x_ * by_class(theta));
  const Matrix mean = p * mixing_;
  const Array shares = extras_.shares(x_.rows());
  const Index size = x_.cols();
  Matrix curvature(parameters(), parameters());
  for (Index a = 0; a < mixing_.cols(); ++a) {
    for (Index b = 0; b <= a; ++b) {
      // Each row's covariance of two columns of M, under its class probabilities.
      Array weight = Array::Zero(x_.rows());
      for (Index k = 0; k < p.cols(); ++k) {
        weight += p.col(k).array() * (mixing_(k, a) - mean.col(a).array()) *
                  (mixing_(k, b) - mean.col(b).array());
      }
      weight *= shares;
      const Matrix weighted = weight.matrix().asDiagonal() * x_;
      const Matrix block = x_.transpose() * weighted;
      curvature.block(a * size, b * size, size, size) = block;
      curvature.block(b * size, a * size, size, size) = block;
    }
  }
  return curvature;
}

}  // namespace chalkline
