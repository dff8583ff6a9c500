#pragma once

#include "learners/boosting/boosting.hpp"

namespace chalkline {

/// Fills in the state and the report, and gives the training rows' scores.
Matrix boost_gradient(BoostingFit& fit, const std::vector<Variable>& features,
                      const Boosting::Options& options);

}  // namespace chalkline
