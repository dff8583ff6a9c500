#pragma once

#include <cstdint>

#include "optimize/objective.hpp"
#include "optimize/path.hpp"
#include "optimize/steps.hpp"

namespace chalkline {

struct DescentOptions {
  /// The step size α.
  double rate = 0.1;
  /// The most steps to take.
  double steps = 1000;
  /// Converged once every partial derivative is this small a share of its usual size.
  double tolerance = 1e-10;
  /// Diverged once the loss is this many times what it was at the start.
  double blow_up = 1e30;
  /// Zeros if empty.
  Vector start;
  Optimizer optimizer = Optimizer::Sgd;
  /// How many rows each step looks at; 0 for all. The seed shuffles them.
  double batch = 0;
  double seed = 1;
};

enum class Stop : std::uint8_t {
  Converged,
  /// Out of steps, and still going down.
  StepLimit,
  /// Out of steps, with the loss not rising but each step jumping across the minimum.
  Bouncing,
  /// Out of steps, with the loss going up as well as down.
  Unstable,
  /// The same, but lower than at the start, as batches, momentum and Adam leave it.
  Wandering,
  Diverged,
};

struct Descent {
  Stop stop = Stop::StepLimit;
  int steps = 0;
  Vector theta;
  Path path;
  /// How many steps it takes to look at every row.
  int per_epoch = 1;
  /// The generator's first state, with which a script can deal the same batches.
  int first_draw = 1;
};

/// Whether each step is θ ← θ − α·∇J(θ), over all the rows.
bool is_plain(const Objective& objective, const DescentOptions& options);

/// The path has J and ∇J over all the rows, whichever rows made the step.
Descent descend(const Objective& objective, const DescentOptions& options);

/// The largest eigenvalue of a Hessian, λmax. Descent is stable there for α below 2 / λmax.
double largest_curvature(const Matrix& hessian);

}  // namespace chalkline
