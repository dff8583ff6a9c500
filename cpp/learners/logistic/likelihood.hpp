#pragma once

#include "learners/logistic/estimate.hpp"
#include "stats/inference.hpp"

namespace chalkline {

/// Logistic regression by Newton's method, or for more than two classes softmax. `classes` holds
/// each row's class, from 0 up to `count`.
Estimate maximize_likelihood(const Design& design, const Vector& classes, Index count);

/// Class k against the first, with Wald's test of each coefficient that has a finite estimate.
Coefficients coefficients_of(const Estimate& estimate, const Design& design, Index k);

}  // namespace chalkline
