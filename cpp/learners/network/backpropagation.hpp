#pragma once

#include <cstdint>
#include <vector>

#include "core/types.hpp"

namespace chalkline {

enum class Activation : std::uint8_t { Tanh, Relu, Sigmoid, None };

/// A network's shape. Its weights are one list, layer after layer. Each layer's are a matrix with a
/// row for each unit: first a column of biases, then a column for each input.
struct Layers {
  /// The inputs first and the outputs last. Two classes share one output.
  Indices sizes;
  Activation activation = Activation::Tanh;
  /// 0 for a number.
  int classes = 0;

  /// How many layers have weights.
  [[nodiscard]] Index depth() const { return std::ssize(sizes) - 1; }
  /// How many weights come before those that lead out of layer `l`.
  [[nodiscard]] Index before(Index l) const;
  [[nodiscard]] Index weights() const { return before(depth()); }
  template <class Weights>
  [[nodiscard]] auto out_of(Index l, Weights& theta) const {
    return Matrix::Map(theta.data() + before(l), sizes[l + 1], sizes[l] + 1);
  }
};

/// A matrix for each layer, with a row for each unit and a column for each case.
using ByLayer = std::vector<Matrix>;

/// Each layer's outputs a, from the inputs on. The last layer's are its scores, with no activation.
ByLayer forward(const Layers& layers, const Vector& theta, Matrix inputs);

/// The scores as predictions f: themselves, or probabilities.
Matrix predictions_of(const Layers& layers, const Matrix& scores);

/// Half the squared error, or the log loss, summed over the cases. `y` has numbers or classes.
double total_loss(const Layers& layers, const Matrix& scores, const Vector& y);

struct Backward {
  /// How the total loss changes with each unit's weighted sum z, and with each weight.
  ByLayer errors;
  Vector gradient;
};

Backward backward(const Layers& layers, const Vector& theta, const ByLayer& a, const Vector& y);

}  // namespace chalkline
