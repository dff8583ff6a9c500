#pragma once

#include <vector>

#include "learners/learner.hpp"

namespace chalkline {

/// A normal density for each class, over some of the design's columns.
struct Gaussians {
  Vector priors;
  /// The columns that are not redundant, and the units that the rest is in: (x − centre) / spread.
  Indices columns;
  Names names;
  Scaling scaling;
  /// A column for each class.
  Matrix means;
  /// The upper triangle R with RᵀR the covariance: one that all share, or one for each class.
  std::vector<Matrix> roots;
  /// What was added to each variance, in those units, because a covariance was singular.
  double ridge = 0;

  [[nodiscard]] const Matrix& root(Index k) const { return roots[roots.size() == 1 ? 0 : k]; }
  /// Each row's squared Mahalanobis distance from each class's mean.
  [[nodiscard]] Matrix distances(const Design& design) const;
  /// By Bayes' rule. A tie goes to the earlier class.
  [[nodiscard]] Answers answers(const Design& design) const;
};

enum class Covariance : std::uint8_t { Pooled, Own };

/// Variances divide by the rows less the means that were estimated.
Gaussians fit_gaussians(FitSummary& fit, const Design& design, Covariance covariance,
                        const Vector& priors);

}  // namespace chalkline
