#pragma once

#include <optional>

#include "learners/fit.hpp"

namespace chalkline {

struct PathOptions {
  double count = 100;
  /// The lasso's share of each λ. The rest is added to the spec's ridge.
  double mix = 1;
  /// Otherwise λ is a penalty on the coefficients in the data's own units.
  bool standardize = true;
  /// Unless given, they fall by equal factors from the λ that empties the model, to 10⁻⁴ of it, or
  /// to 10⁻² with fewer rows than columns. A ridge never empties it, and goes from 10³ to 10⁻⁴.
  Vector lambda;
};

/// A linear model, or a logistic one of two classes, at each strength of its penalty.
struct PenaltyPath {
  Names terms;
  Vector lambda;
  /// A column for each λ: in the data's units, and of the standardised columns.
  Matrix coefficients;
  Matrix standardized;
  /// How many of the features' coefficients are not 0.
  Indices kept;
  Status status = Status::Ok;
};

PenaltyPath penalty_path(const Table& table, const Spec& spec, const PathOptions& options);

/// For each λ, the cross-validated mean squared error or mean log loss.
struct PathErrors {
  Vector lambda;
  Vector errors;
  Vector standard_errors;
  /// The places of the least error, and of the largest λ within one standard error of it.
  int best = 0;
  int simplest = 0;
};

PathErrors cross_validate_path(const Table& table, const Spec& spec, const PathOptions& options,
                               double folds, double seed);

}  // namespace chalkline
