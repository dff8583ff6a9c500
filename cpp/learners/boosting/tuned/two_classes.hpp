#pragma once

#include "learners/boosting/residuals.hpp"

namespace chalkline::tuned {

/// From the log-odds z of each row, with one power for each row and one logarithm for hundreds.
Residuals two_class_residuals(const double* z, const Vector& y);

}  // namespace chalkline::tuned
