#pragma once

#include "data/basis.hpp"

namespace chalkline {

/// The score Θᵀx, held in the basis that it was fitted in.
struct LinearScore {
  Basis basis;
  Vector weights;
  /// What rounding took off the weights, where they cancel too much to do without it.
  Vector remainders;
  /// The weights' covariance is σ² times this times its transpose. Empty without standard errors.
  Matrix error_root;
  double sigma = 1;
  /// For intervals by Student's t.
  std::optional<double> freedom;

  static LinearScore of(Basis basis, const DoubleDoubleVector& gamma);
  /// With any offset.
  [[nodiscard]] Vector at(const Frame& frame) const;
  /// The variance of each row's score, over σ².
  [[nodiscard]] Array unscaled_variance(const Frame& frame) const;
};

}  // namespace chalkline
