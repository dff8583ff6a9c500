#pragma once

#include "learners/knn/neighbours.hpp"

namespace chalkline {

struct NeighbourVotes {
  /// A column for each query: its neighbours' total weight in each class or, for a regression,
  /// their weighted sum.
  Matrix tallies;
  /// Each query's winning class. None for a regression.
  Indices labels;
};

/// By whichever search is quickest; all give the same votes. `queries` has a column for each, and
/// `grid_width` is 0 unless they are the cells of a map.
NeighbourVotes votes_for(const Neighbours& model, const Matrix& queries, Index grid_width);

/// Each row is a query too, so in many dimensions the work grows as the square of the rows.
bool quick_to_score(const Neighbours& model);

}  // namespace chalkline
