#pragma once

#include "learners/fit.hpp"

namespace chalkline {

/// One model, and its test against the one before. NaN where there is no test.
struct AnovaRow {
  /// The residual degrees of freedom, and the RSS or the deviance.
  double df = 0;
  double deviance = 0;
  /// F, or the fall in deviance.
  double statistic = not_available;
  double p = not_available;
};

struct Anova {
  std::vector<AnovaRow> rows;
  /// The rows that all the models can use.
  int n = 0;
};

/// R's anova() of several linear, or several logistic, models.
Anova anova(const Table& table, const std::vector<Spec>& specs);

/// The RSS or the deviance, of a fit that has degrees of freedom.
double deviance_of(const Fit& fit);

}  // namespace chalkline
