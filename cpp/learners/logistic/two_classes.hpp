#pragma once

#include "learners/logistic/logistic.hpp"

namespace chalkline {

/// Leaves the training rows unscored.
LogisticFit fit_two_classes(const Design& design, const Classes& classes,
                            const Logistic::Options& options);

}  // namespace chalkline
