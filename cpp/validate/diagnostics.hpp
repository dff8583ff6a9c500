#pragma once

#include "learners/fit.hpp"

namespace chalkline {

/// What R's plot() of a linear or logistic model draws, with an entry for each fitted row.
struct Diagnostics {
  /// Positions in the table.
  Indices rows;
  /// Θᵀx, and the residual: for a logistic model, the deviance residual.
  Vector scores;
  Vector residuals;
  Vector leverage;
  /// R's rstandard() and cooks.distance(). NaN where the leverage is 1, or the fit is perfect.
  Vector standardized;
  Vector cooks;
  /// Where each standardised residual would be if they were normal.
  Vector normal_quantiles;
  /// For each column but the intercept: how many times the others inflate its variance.
  Names columns;
  Vector vif;
};

Diagnostics diagnose(const Table& table, const Spec& spec);

}  // namespace chalkline
