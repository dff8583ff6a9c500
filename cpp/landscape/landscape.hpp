#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "numeric/grid.hpp"
#include "numeric/scaling.hpp"
#include "optimize/descent.hpp"
#include "table/table.hpp"

namespace chalkline {

enum class Loss : std::uint8_t { Squared, Log, TwoValleys, FourValleys };

/// A loss to be descended and, with one or two parameters, drawn. The valleys need no data.
struct Landscape {
  Loss loss = Loss::Squared;
  std::string formula;
  bool standardize = true;
};

struct Minimum {
  Vector theta;
  /// The same point as coefficients of the unscaled columns.
  Vector coefficients;
  double loss = 0;
};

/// Step sizes that show each way that descent can go.
struct StepSizes {
  double small = 0;
  double good = 0;
  double overshooting = 0;
  double diverging = 0;
};

struct LossGeometry {
  /// Deepest first. Empty for separated classes.
  std::vector<Minimum> minima;
  /// λmax at the deepest minimum, and 2 / λmax.
  double curvature = 0;
  double stability_limit = 0;
  /// λmax / λmin there: 1 for a round bowl, large for a ravine.
  double condition = 0;
  StepSizes step_sizes;
  Scaling scaling;
  /// The corners of a view that holds the minima and `start`.
  Vector from;
  Vector to;
  Vector start;
};

LossGeometry loss_geometry(const Table& table, const Landscape& landscape);

struct Trajectory {
  Descent run;
  /// The path as coefficients of the unscaled columns.
  Matrix coefficients;
};

Trajectory trajectory(const Table& table, const Landscape& landscape,
                      const DescentOptions& options);

/// The loss at each point of a grid. With one parameter, `y` is not used.
Vector loss_surface(const Table& table, const Landscape& landscape, const GridAxis& x,
                    const GridAxis& y);

/// The sums behind one gradient, for checking by hand.
struct GradientWork {
  /// The first few rows: X as descended, y, f, and (f − y)·xⱼ for each column j.
  Matrix x;
  Vector y;
  Vector fitted;
  Vector error;
  Matrix terms;
  /// Σ (f − y)·xⱼ over all rows.
  Vector sums;
};

GradientWork gradient_work(const Table& table, const Landscape& landscape, const Vector& theta);

}  // namespace chalkline
