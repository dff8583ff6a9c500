#include "numeric/grid.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/limits.hpp"

namespace chalkline {
namespace {

void check(const GridAxis& axis) {
  if (!std::isfinite(axis.to - axis.from)) {
    throw InputError("option", "An axis needs finite numbers for “from” and “to”.");
  }
  require_whole(axis.cells, "cells", 1);
}

Vector ticks(const GridAxis& axis) {
  Vector all = Vector::Constant(static_cast<Index>(axis.cells), axis.to);
  all[0] = axis.from;
  for (Index i = 1; i + 1 < all.size(); ++i) {
    all[i] = axis.from + (axis.to - axis.from) * static_cast<double>(i) / (axis.cells - 1);
  }
  return all;
}

}  // namespace

Matrix grid_points(const GridAxis& x, const GridAxis& y) {
  check(x);
  check(y);
  limits::rows.enforce(x.cells * y.cells, "The grid has");
  const Vector across = ticks(x);
  const Vector up = ticks(y);
  Matrix points(across.size() * up.size(), 2);
  for (Index j = 0; j < up.size(); ++j) {
    points.col(0).segment(j * across.size(), across.size()) = across;
    points.col(1).segment(j * across.size(), across.size()).setConstant(up[j]);
  }
  return points;
}

}  // namespace chalkline
