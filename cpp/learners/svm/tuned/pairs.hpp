#pragma once

#include <utility>

#include "learners/svm/smo.hpp"

namespace chalkline::tuned {

/// Two equal rows have none, and the move between them goes to the end of a range.
inline constexpr double least_curvature = 1e-12;

/// Chooses the two rows of each move as Fan, Chen and Lin do, without a branch for each row.
class Pairs {
 public:
  /// Both must outlive it.
  Pairs(const Dual& dual, const Array& diagonal);

  /// The row that can rise and wants the largest b, and the gap.
  [[nodiscard]] std::pair<Index, double> most_wanting() const;
  /// The row that can fall and gains most with row `i`, whose kernel values are `column`.
  [[nodiscard]] Index best_partner(Index i, const Array& column) const;
  void moved(Index i);

 private:
  const Dual& dual_;
  const Array& diagonal_;
  /// 0, or infinity for a row that cannot move that way.
  Array stuck_high_;
  Array stuck_low_;
};

}  // namespace chalkline::tuned
