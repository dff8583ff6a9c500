#pragma once

#include <string>

#include "learners/fit_summary.hpp"
#include "learners/logistic/estimate.hpp"

namespace chalkline {

/// When classes are separated, the likelihood has no maximum, but it has a limit. The separated
/// rows become certain, and the fit tends to that of the other rows alone. This gives the standard
/// errors of that fit, with infinity for each coefficient that it leaves open. If no row is left,
/// it chooses a boundary that keeps well away from all the rows.
void take_limit(const Design& design, const Vector& classes, Estimate& estimate);

/// Sentences that say which of the coefficients have no finite estimate, and why.
std::string separated_note(const Coefficients& coefficients);

}  // namespace chalkline
