#pragma once

#include "learners/logistic/logistic.hpp"

namespace chalkline {

/// Multinomial logistic regression. Its parts are each class against the first, as R reports them.
void solve_softmax(LogisticFit& fit, const Design& design, const GlmOptions& options);

}  // namespace chalkline
