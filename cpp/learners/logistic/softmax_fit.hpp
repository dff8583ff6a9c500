#pragma once

#include "learners/logistic/logistic.hpp"

namespace chalkline {

/// Multinomial logistic regression. Its parts are each class against the first, as R reports them.
///
/// When classes are separated, only the differences that have no finite estimate get the faint
/// ridge. Those among classes that overlap keep the values that the likelihood tends to.
void solve_softmax(LogisticFit& fit, const Design& design, const GlmOptions& options);

}  // namespace chalkline
