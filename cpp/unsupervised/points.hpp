#pragma once

#include "data/design.hpp"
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

/// The same without `x`, which is left for `view` to stand for. It refers to the design.
Points points_in(const Design& design, bool standardize, ModelMatrix& view);

Points points_of(const Table& table, const std::string& formula, bool standardize);

}  // namespace chalkline
