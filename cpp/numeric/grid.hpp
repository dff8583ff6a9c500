#pragma once

#include "numeric/moments.hpp"

namespace chalkline {

struct GridAxis {
  double from = 0;
  double to = 1;
  double cells = 1;
};

/// Evenly spaced points, both ends included: one row each, running along x first.
Matrix grid_points(const GridAxis& x, const GridAxis& y);

}  // namespace chalkline
