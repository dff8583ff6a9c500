#pragma once

#include "data/frame.hpp"
#include "numeric/scaling.hpp"

namespace chalkline {

/// The complete rows of a formula with no target, centred. A category counts as its dummies.
struct Points {
  Matrix x;
  /// Positions in the table.
  Indices rows;
  Names columns;
  Scaling scaling;
  Names notes;
};

Points points_of(const Table& table, const std::string& formula, bool standardize);

}  // namespace chalkline
