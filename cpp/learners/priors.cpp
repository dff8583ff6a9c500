#include "learners/priors.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace chalkline {

std::vector<Indices> members_of(const FitSummary& fit) {
  limits::cells.enforce(static_cast<double>(fit.n) * static_cast<double>(fit.classes.size()),
                        "With a probability for each class, the model has");
  std::vector<Indices> members(fit.classes.size());
  for (int row = 0; row < fit.n; ++row)
    members[static_cast<size_t>(fit.cases.observed[row])].push_back(row);
  return members;
}

Vector priors_of(const FitSummary& fit, const Vector& given) {
  const auto classes = std::ssize(fit.classes);
  if (given.size() == 0) {
    Vector counts = Vector::Zero(classes);
    for (const double code : fit.cases.observed) ++counts[static_cast<Index>(code)];
    return counts / fit.n;
  }
  if (given.size() == classes && (given.array() > 0).all() && std::abs(given.sum() - 1) < 1e-6)
    return given;
  throw InputError("option", "“priors” needs a number above 0 for each of " +
                                 quoted_list(fit.classes) + ", and they must add up to 1.");
}

Vector with_prior(const Vector& priors, int k, double prior) {
  require_whole(k, "class", 0, static_cast<double>(priors.size() - 1));
  Vector changed = priors * ((1 - prior) / (1 - priors[k]));
  changed[k] = prior;
  return changed;
}

// The posterior odds are the prior odds times a ratio of densities, which the priors do not touch.
Vector posterior_by_prior(const Vector& priors, const Vector& posteriors, int k,
                          const Vector& tried) {
  require_whole(k, "class", 0, static_cast<double>(std::min(priors.size(), posteriors.size()) - 1));
  const Array for_it = tried.array() * posteriors[k] / priors[k];
  return for_it / (for_it + (1 - tried.array()) * (1 - posteriors[k]) / (1 - priors[k]));
}

}  // namespace chalkline
