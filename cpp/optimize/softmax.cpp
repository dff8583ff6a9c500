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

/// e to the power of each score less the highest of its row, which cannot overflow.
class Powers {
 public:
  explicit Powers(const Matrix& scores) : each_(scores.rows(), scores.cols()), top_(scores.col(0)) {
    for (Index k = 1; k < scores.cols(); ++k) {
      for (Index i = 0; i < top_.size(); ++i) top_[i] = std::max(top_[i], scores(i, k));
    }
    for (Index k = 0; k < scores.cols(); ++k) each_.col(k) = scores.col(k) - top_;
    tuned::exp_of_minus_size(each_.data(), each_.size(), each_.data());
  }

  [[nodiscard]] Matrix probabilities() && {
    const Array share = row_sums(each_).array().inverse();
    for (Index k = 0; k < each_.cols(); ++k) each_.col(k).array() *= share;
    return std::move(each_);
  }

  [[nodiscard]] Vector losses(const Matrix& scores, const double* classes) const {
    // The largest power is 1. Adding the whole ones apart from the rest keeps the digits of a tiny
    // loss.
    Vector rest = Vector::Zero(top_.size());
    Vector ones = rest;
    for (Index k = 0; k < each_.cols(); ++k) {
      const double* powers = each_.col(k).data();
      for (Index i = 0; i < rest.size(); ++i) {
        const double whole = std::floor(powers[i]);
        ones[i] += whole;
        rest[i] += powers[i] - whole;
      }
    }
    return Vector::NullaryExpr(rest.size(), [&](Index i) {
      return top_[i] - scores(i, static_cast<Index>(classes[i])) +
             std::log1p(rest[i] + (ones[i] - 1));
    });
  }

 private:
  Matrix each_;
  Vector top_;
};

}  // namespace

Matrix softmax(const Matrix& scores) {
  Powers powers(scores);
  return std::move(powers).probabilities();
}

Vector softmax_losses(const Matrix& scores, const Vector& classes) {
  return Powers(scores).losses(scores, classes.data());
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
    Powers powers(z);
    loss += powers.losses(z, &classes_[first]).dot(shares.segment(first, count).matrix());
    Matrix error = std::move(powers).probabilities();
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
