#pragma once

#include "learners/logistic/estimate.hpp"
#include "learners/logistic/margins.hpp"

namespace chalkline {

/// Newton's method for likelihoods that doubles cannot resolve.
///
/// A high polynomial of a skewed column makes the outlying rows certain, and on the rest the
/// columns are then nearly alike. So they are made orthogonal again, under the weights of the step,
/// whenever they have drifted. Only that, and the coefficients, need 32 digits.
///
/// `orthogonalizer` makes the columns orthogonal under equal weights. `estimate` holds what doubles
/// found, and is left as it is if the table is too large for this.
void search_precisely(const ExactMargins& exact, const Matrix& orthogonalizer, Estimate& estimate);

}  // namespace chalkline
