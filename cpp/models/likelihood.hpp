#pragma once

#include <optional>

#include "optimize/losses.hpp"

namespace chalkline {

/// A greatest likelihood, and the triangle R with RᵀR the Hessian of the mean log loss there.
struct Peak {
  Vector theta;
  Matrix curvature;
};

/// By Newton's method from 0. Nothing if the classes are separated.
std::optional<Peak> climb(const Matrix& x, const Vector& y);

bool is_worth_sampling(Index rows, Index columns);

/// The same peak with a third of the work, by starting from that of a sample of the rows. Classes
/// that overlap in the sample overlap in all, and columns that differ there differ in all. Nothing
/// if the sample cannot show both, or misleads.
std::optional<Peak> climb_from_sample(const Matrix& x, const Vector& y);

}  // namespace chalkline
