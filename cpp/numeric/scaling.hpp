#pragma once

#include "numeric/moments.hpp"

namespace chalkline {

/// Turns each column x into (x − centre) / spread.
struct Scaling {
  Vector centre;
  Vector spread;

  /// Changes nothing.
  static Scaling none(Index columns);

  /// Mean 0 and standard deviation 1 for all but the intercept, which is column 0. A model without
  /// one is scaled but not centred, since centring would make it a different model.
  static Scaling standardizing(const Matrix& x, bool has_intercept);

  /// Mean 0 for every column, and with `standardize` a standard deviation of 1.
  static Scaling centring(const Matrix& x, bool standardize);

  void apply(Matrix& x) const;
  [[nodiscard]] Matrix undone(Matrix x) const;

  /// Coefficients of the scaled columns as coefficients of the original ones.
  [[nodiscard]] Vector to_data_units(const Vector& theta) const;
};

}  // namespace chalkline
