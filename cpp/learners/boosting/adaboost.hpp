#pragma once

#include "learners/boosting/boosting.hpp"

namespace chalkline {

/// For two classes. Fills in the state and the report, and gives the training rows' scores. It
/// stops early at a tree that makes no mistake, or that does no better than chance.
Matrix adaboost(BoostingFit& fit, const std::vector<Variable>& features,
                const Boosting::Options& options);

}  // namespace chalkline
