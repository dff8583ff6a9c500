#include "learners/linear/normal_equations.hpp"

#include <algorithm>

#include "data/design.hpp"
#include "data/target.hpp"

namespace chalkline {

NormalEquations normal_equations(const Table& table, const std::string& formula) {
  const Design design(training_frame(table, formula));
  const Matrix x = design.matrix(design.all_columns());
  const Vector y = numeric_target(design.frame);
  const Index shown = std::min<Index>(x.rows(), 4);
  return {x.topRows(shown), y.head(shown), x.transpose() * x, x.transpose() * y};
}

SolvingCost solving_cost(double rows, double features) {
  const double p = features + 1;
  return {rows * p * p, p * p * p};
}

}  // namespace chalkline
