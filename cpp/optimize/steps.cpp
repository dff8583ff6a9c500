#include "optimize/steps.hpp"

#include <cmath>

#include "core/error.hpp"

namespace chalkline {
namespace {

/// A sum that gets no more gradients would fade into subnormal numbers, which are slow.
void drop_faded(Vector& sums) {
  for (double& sum : sums) {
    if (std::abs(sum) < 1e-250) sum = 0;
  }
}

}  // namespace

void check_rate(double rate) {
  if (!std::isfinite(rate) || rate <= 0)
    throw InputError("option", "The step size (“rate”) must be a number above 0, such as 0.1.");
}

void take_step(Optimizer optimizer, double rate, const Vector& gradient, StepMemory& memory,
               Vector& theta) {
  auto& [drift, squares, steps] = memory;
  if (static_cast<std::int64_t>(++steps) % 1024 == 0) drop_faded(drift);
  switch (optimizer) {
    case Optimizer::Sgd: theta -= rate * gradient; break;
    case Optimizer::Momentum:
      drift = 0.9 * drift + gradient;
      theta -= rate * drift;
      break;
    case Optimizer::Adam:
      drift = 0.9 * drift + 0.1 * gradient;
      squares = 0.999 * squares + 0.001 * gradient.cwiseAbs2();
      // Both began at 0, and are scaled up to make up for that.
      const double first = 1 / (1 - std::pow(0.9, steps));
      const double second = 1 / (1 - std::pow(0.999, steps));
      theta.array() -= rate * first * drift.array() / ((second * squares.array()).sqrt() + 1e-8);
  }
}

}  // namespace chalkline
