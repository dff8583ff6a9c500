#pragma once

#include "learners/fit_summary.hpp"

namespace chalkline {

/// The log loss, likelihood and deviance of two classes, from each row's score.
void measure_binomial(FitSummary& fit, const Frame& frame, const Array& scores);

/// The null deviance, degrees of freedom, AIC and BIC, for a fit of greatest likelihood.
void compare_with_null(FitSummary& fit, const Design& design);

}  // namespace chalkline
