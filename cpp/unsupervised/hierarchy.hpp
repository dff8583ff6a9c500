#pragma once

#include <cstdint>

#include "core/types.hpp"

namespace chalkline {

/// The distance between two groups: of their nearest points, of their farthest, the mean over all
/// pairs, or Ward's √(2 × the rise in the sum of squares that joining them brings).
enum class Linkage : std::uint8_t { Complete, Single, Average, Ward };

struct Hierarchy {
  /// Two for each merge, the lowest first, as in R: −i is the i-th point, and i is the i-th merge.
  Indices merges;
  Vector heights;
};

/// Joins the two nearest groups, until there is one. `x` has a row for each point.
Hierarchy agglomerate(const Matrix& x, Linkage linkage);

/// Each point's group when `k` are left. Groups are numbered by their first points.
Indices cut_tree(const Hierarchy& hierarchy, int k);

/// The same groups, numbered from 0 as they first appear.
Indices numbered_in_order(Indices codes);

}  // namespace chalkline
