#pragma once

#include <memory>
#include <optional>

#include "learners/logistic/estimate.hpp"
#include "optimize/losses.hpp"

namespace chalkline {

/// The log loss, with coefficients for so many classes besides the first.
std::unique_ptr<TwiceDifferentiable> loss_over(const ModelMatrix& x, const Vector& classes,
                                               const RowExtras& extras, Index rivals);

/// Its product with its transpose is the covariance: the inverse of n times the Hessian.
Matrix covariance_root(const Matrix& curvature, double rows);

/// The estimate for a table that is large or has levels of one class, and has no hard case in it.
/// Nothing unless the `kept` columns are clearly independent, and there is proof of a maximum or of
/// separation.
std::optional<Estimate> estimate_quickly(const Design& design, const Indices& kept,
                                         const Vector& classes, Index rivals);

}  // namespace chalkline
