#pragma once

#include <vector>

#include "learners/fit_summary.hpp"

namespace chalkline {

/// The rows of each class.
std::vector<Indices> members_of(const FitSummary& fit);

/// Those that are given, or else each class's share of the rows.
Vector priors_of(const FitSummary& fit, const Vector& given);

/// The priors with class `k`'s set to `prior`, and the others in their old proportions.
Vector with_prior(const Vector& priors, int k, double prior);

/// What class `k`'s posterior would be at each of those priors, given what the posteriors are now.
Vector posterior_by_prior(const Vector& priors, const Vector& posteriors, int k,
                          const Vector& tried);

}  // namespace chalkline
