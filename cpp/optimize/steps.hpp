#pragma once

#include <cstdint>

#include "core/types.hpp"

namespace chalkline {

enum class Optimizer : std::uint8_t { Sgd, Momentum, Adam };

/// What an optimizer keeps from one step to the next.
struct StepMemory {
  /// Fading sums of the gradients, and of their squares.
  Vector drift;
  Vector squares;
  double steps = 0;

  static StepMemory blank(Index parameters) {
    return {Vector::Zero(parameters), Vector::Zero(parameters)};
  }
};

void check_rate(double rate);

/// Moves θ against the gradient.
void take_step(Optimizer optimizer, double rate, const Vector& gradient, StepMemory& memory,
               Vector& theta);

}  // namespace chalkline
