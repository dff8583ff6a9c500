#include "optimize/softmax.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "numeric/tuned/exponential.hpp"

namespace chalkline {
namespace {

constexpr Index block = 512;

Vector row_sums(const Matrix& values) {
  Vector sums = Vector::Zero(values.rows());
  for (Index k = 0; k < values.cols(); ++k) sums += values.col(k);
  return sums;
}

Vector row_maxima(const Matrix& values) {
  Vector top = values.col(0);
  for (Index k = 1; k < values.cols(); ++k) {
    for (Index i = 0; i < top.size(); ++i) top[i] = std::max(top[i], values(i, k));
  }
  return top;
}

/// e to the power of each score less its row's `top`.
Matrix exp_below(const Matrix& scores, const Vector& top) {
  Matrix powers(scores.rows(), scores.cols());
  for (Index k = 0; k < scores.cols(); ++k) powers.col(k) = scores.col(k) - top;
  tuned::exp_of_minus_size(powers.data(), powers.size(), powers.data());
  return powers;
}

void divide_rows(Matrix& values, const Vector& totals) {
  const Array share = totals.array().inverse();
  for (Index k = 0; k < values.cols(); ++k) values.col(k).array() *= share;
}

Vector losses_from(const Matrix& scores, const Vector& top, const Matrix& powers,
                   const double* classes) {
  // The largest power is 1. Adding the whole ones apart from the rest keeps the digits of a tiny
  // loss.
  Vector rest = Vector::Zero(top.size());
  Vector ones = rest;
  for (Index k = 0; k < powers.cols(); ++k) {
    const double* power = powers.col(k).data();
    for (Index i = 0; i < rest.size(); ++i) {
      const double whole = std::floor(power[i]);
      ones[i] += whole;
      rest[i] += power[i] - whole;
    }
  }
  return Vector::NullaryExpr(rest.size(), [&](Index i) {
    return top[i] - scores(i, static_cast<Index>(classes[i])) + std::log1p(rest[i] + (ones[i] - 1));
  });
}

}  // namespace

Matrix softmax(const Matrix& scores) {
  // Taking a row's highest score from all its scores changes no ratio, and nothing can overflow.
  const Vector top = row_maxima(scores);
  Matrix p = exp_below(scores, top);  // e^(score − top)
  divide_rows(p, row_sums(p));        // so that each row adds up to 1
  return p;
}

Vector softmax_losses(const Matrix& scores, const Vector& classes) {
  const Vector top = row_maxima(scores);
  return losses_from(scores, top, exp_below(scores, top), classes.data());
}

SoftmaxLoss::SoftmaxLoss(ModelMatrix x, const Vector& classes, Matrix mixing, Matrix offsets,
                         Vector weights)
    : x_(std::move(x)),
      classes_(classes),
      mixing_(std::move(mixing)),
      offsets_(std::move(offsets)),
      extras_{std::move(weights)} {}

Matrix SoftmaxLoss::by_class(const Vector& theta) const {
  return theta.reshaped(x_.cols(), mixing_.cols()) * mixing_.transpose();
}

Matrix SoftmaxLoss::scores(const Matrix& coefficients, Index first, Index count) const {
  Matrix z = Matrix::Zero(count, coefficients.cols());
  if (offsets_.size() > 0) z = offsets_.middleRows(first, count);
  for (Index k = 0; k < z.cols(); ++k) {
    if (!mixing_.row(k).isZero(0))
      x_.add_product(first, count, coefficients.col(k).data(), z.col(k).data());
  }
  return z;
}

Evaluation SoftmaxLoss::at(const Vector& theta) const {
  const Matrix coefficients = by_class(theta);
  const Array shares = extras_.shares(x_.rows());
  Matrix gradient = Matrix::Zero(x_.cols(), mixing_.rows());
  double loss = 0;
  for (Index first = 0; first < x_.rows(); first += block) {
    const Index count = std::min(block, x_.rows() - first);
    const Matrix z = scores(coefficients, first, count);
    const Vector top = row_maxima(z);
    Matrix error = exp_below(z, top);
    loss += losses_from(z, top, error, &classes_[first]).dot(shares.segment(first, count).matrix());
    divide_rows(error, row_sums(error));
    // p − 1 for the row's own class, as minus the sum of the others.
    const auto own = [&](Index i) -> double& {
      return error(i, static_cast<Index>(classes_[first + i]));
    };
    for (Index i = 0; i < count; ++i) own(i) = 0;
    const Vector others = row_sums(error);
    for (Index i = 0; i < count; ++i) own(i) = -others[i];
    for (Index k = 0; k < error.cols(); ++k) {
      if (mixing_.row(k).isZero(0)) continue;
      error.col(k).array() *= shares.segment(first, count);
      x_.add_transposed_product(first, count, error.col(k).data(), gradient.col(k).data());
    }
  }
  return {loss, Matrix(gradient * mixing_).reshaped()};
}

Evaluation SoftmaxLoss::on_batch(const Vector& theta, const Indices& batch) const {
  return SoftmaxLoss(
             x_.subset(batch), classes_(batch), mixing_,
             offsets_.size() > 0 ? Matrix(offsets_(batch, Eigen::placeholders::all)) : offsets_,
             extras_.of(batch).weights)
      .at(theta);
}

Matrix SoftmaxLoss::hessian(const Vector& theta) const { return hessian_from(theta, x_.rows()); }

Matrix SoftmaxLoss::sketched_hessian(const Vector& theta) const {
  return hessian_from(theta, 40 * x_.cols());
}

// A row's covariance of M's rows, under its probabilities, is Σ pₖ·pₗ·(Mₖ − Mₗ)(Mₖ − Mₗ)ᵀ over the
// pairs of classes.
Matrix SoftmaxLoss::hessian_from(const Vector& theta, Index rows) const {
  const Matrix coefficients = by_class(theta);
  Matrix p(x_.rows(), mixing_.rows());
  for (Index first = 0; first < x_.rows(); first += block) {
    const Index count = std::min(block, x_.rows() - first);
    p.middleRows(first, count) = softmax(scores(coefficients, first, count));
  }
  const Array shares = extras_.shares(x_.rows());
  const Index size = x_.cols();
  Matrix curvature = Matrix::Zero(parameters(), parameters());
  Array weights(x_.rows());
  for (Index k = 0; k < p.cols(); ++k) {
    for (Index l = 0; l < k; ++l) {
      const Vector apart = mixing_.row(k) - mixing_.row(l);
      if (apart.isZero(0)) continue;
      weights = shares * p.col(k).array() * p.col(l).array();
      const Matrix gram = x_.sketched_gram(weights, rows);
      for (Index a = 0; a < apart.size(); ++a) {
        for (Index b = 0; b < apart.size(); ++b) {
          if (apart[a] != 0 && apart[b] != 0)
            curvature.block(a * size, b * size, size, size) += apart[a] * apart[b] * gram;
        }
      }
    }
  }
  return curvature;
}

}  // namespace chalkline
