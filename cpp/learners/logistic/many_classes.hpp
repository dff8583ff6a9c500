#pragma once

#include "learners/logistic/logistic.hpp"

namespace chalkline {

/// For three classes or more. Each classifier is one of the fit's parts. Leaves the training rows
/// unscored.
LogisticFit fit_many_classes(const Design& design, const Classes& classes,
                             const Logistic::Options& options);

}  // namespace chalkline
