#pragma once

#include "learners/knn/neighbours.hpp"

namespace chalkline::tuned {

/// The tuned search for a map. `queries` has a column for each cell of a grid `width` cells wide;
/// the result has one too, holding the neighbours' total weight in each class or their weighted
/// sum.
///
/// Cells that lie close together have nearly the same neighbours. From the middle of a tile, the
/// triangle inequality shows which rows are neighbours of every cell in it and which of none; only
/// the rest are handed on to its quarters.
Matrix tallies_by_tiles(const Neighbours& model, const Matrix& queries, Index width);

}  // namespace chalkline::tuned
