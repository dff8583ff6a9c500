#pragma once

#include <string>

#include "table/table.hpp"

namespace chalkline {

/// XᵀX·Θ = Xᵀy as a student would write it out, in the data's own units.
struct NormalEquations {
  /// The first few rows of X and y.
  Matrix x;
  Vector y;
  Matrix xtx;
  Vector xty;
};

NormalEquations normal_equations(const Table& table, const std::string& formula);

/// Multiplications, to leading order, for n rows and m features.
struct SolvingCost {
  /// n(m + 1)² to form XᵀX.
  double forming = 0;
  /// (m + 1)³ to invert it.
  double inverting = 0;
};

SolvingCost solving_cost(double rows, double features);

}  // namespace chalkline
