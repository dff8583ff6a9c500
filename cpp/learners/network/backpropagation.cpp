// Compiled for speed: it runs for each row.

#include "learners/network/backpropagation.hpp"

#include <cmath>
#include <utility>

#include "numeric/tuned/exponential.hpp"
#include "numeric/tuned/small_product.hpp"
#include "optimize/softmax.hpp"

namespace chalkline {
namespace {

using tuned::times;
using tuned::times_transposed;

Eigen::Map<Array> flat(Matrix& values) { return {values.data(), values.size()}; }

void apply_tanh(Eigen::Map<Array>& z) {
  Array power = 2 * z;
  tuned::exp_of_minus_size(power.data(), power.size(), power.data());
  for (Index i = 0; i < z.size(); ++i) z[i] = std::copysign((1 - power[i]) / (1 + power[i]), z[i]);
}

/// a = g(z), in place.
void activate(Activation activation, Eigen::Map<Array> z) {
  if (activation == Activation::Tanh) apply_tanh(z);
  if (activation == Activation::Relu) z = (z < 0).select(0, z);
  if (activation == Activation::Sigmoid) z = sigmoid(z);
}

/// Multiplies by g′(z), which each activation can tell from its own output a.
void times_slope(Activation activation, const Matrix& a, Matrix& delta) {
  if (activation == Activation::Tanh) delta.array() *= 1 - a.array().square();
  if (activation == Activation::Relu) delta = (a.array() > 0).select(delta, 0);
  if (activation == Activation::Sigmoid) delta.array() *= a.array() * (1 - a.array());
}

/// For each of the three losses, the slope by a score is the prediction less the truth.
Matrix output_errors(const Layers& layers, const Matrix& scores, const Vector& y) {
  Matrix errors = predictions_of(layers, scores);
  for (Index i = 0; i < y.size(); ++i) {
    if (layers.classes > 2)
      errors(static_cast<Index>(y[i]), i) -= 1;
    else
      errors(0, i) -= y[i];
  }
  return errors;
}

}  // namespace

Index Layers::before(Index l) const {
  Index count = 0;
  for (Index k = 0; k < l; ++k) count += Index{sizes[k + 1]} * (sizes[k] + 1);
  return count;
}

ByLayer forward(const Layers& layers, const Vector& theta, Matrix inputs) {
  ByLayer a(layers.sizes.size());
  a[0] = std::move(inputs);
  for (Index l = 0; l < layers.depth(); ++l) {
    const auto w = layers.out_of(l, theta);
    a[l + 1] = times(w.rightCols(a[l].rows()), a[l]);
    a[l + 1].colwise() += w.col(0);
    if (l + 1 < layers.depth()) activate(layers.activation, flat(a[l + 1]));
  }
  return a;
}

Matrix predictions_of(const Layers& layers, const Matrix& scores) {
  if (layers.classes > 2) return softmax(scores.transpose()).transpose();
  Matrix f = scores;
  if (layers.classes == 2) activate(Activation::Sigmoid, flat(f));
  return f;
}

double total_loss(const Layers& layers, const Matrix& scores, const Vector& y) {
  if (layers.classes > 2) return softmax_losses(scores.transpose(), y).sum();
  const auto z = Array::Map(scores.data(), scores.size());
  return layers.classes == 2 ? log_losses(z, y).sum() : (z - y.array()).square().sum() / 2;
}

Backward backward(const Layers& layers, const Vector& theta, const ByLayer& a, const Vector& y) {
  ByLayer delta(a.size());
  Vector gradient(theta.size());
  delta.back() = output_errors(layers, a.back(), y);  // f − y
  for (Index l = layers.depth() - 1; l >= 0; --l) {
    // A weight's slope is the error of the unit that it leads to, times what it carries.
    auto slopes = layers.out_of(l, gradient);
    slopes.col(0) = times(delta[l + 1], Matrix::Ones(y.size(), 1));
    slopes.rightCols(a[l].rows()) = times_transposed(delta[l + 1], a[l]);
    if (l == 0) break;
    // A unit's error comes back along its weights, and through its activation.
    delta[l] = times(layers.out_of(l, theta).rightCols(a[l].rows()).transpose(), delta[l + 1]);
    times_slope(layers.activation, a[l], delta[l]);
  }
  return {std::move(delta), std::move(gradient)};
}

}  // namespace chalkline
