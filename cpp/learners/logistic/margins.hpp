#pragma once

#include <vector>

#include "data/basis.hpp"

namespace chalkline {

/// A margin is the lead of a row's own class over a rival, in log-odds. There is a column for each
/// rival. `scores` has one for each class but the first, whose score is 0.
Matrix margins_of(const Matrix& scores, const Vector& classes);

/// The reverse, with a column for every class, and each row's own at 0.
Matrix scores_behind(const Matrix& margins, const Vector& classes);

/// Past this margin, a rival has no say in the fit: it adds less than 10⁻⁸ to the deviance.
double certain_margin(const Vector& weights);

/// Works margins out from the rows themselves, in 32 digits. A γ holds the coefficients of each
/// class but the first, end to end.
struct ExactMargins {
  const Frame& frame;
  const Basis& basis;
  const Vector& classes;
  Index rivals;

  [[nodiscard]] Matrix of(const DoubleDoubleVector& gamma) const;
  /// A column for each γ, holding its margins rival after rival.
  [[nodiscard]] Matrix of_each(const std::vector<DoubleDoubleVector>& gammas) const;
};

}  // namespace chalkline
