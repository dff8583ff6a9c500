#pragma once

#include "learners/learner.hpp"

namespace chalkline {

struct NeighbourSearch {
  /// Positions among the training rows, nearest first.
  Indices rows;
  Vector distances;
  Vector weights;
  /// How far the k-th distance reaches along each feature, in its own units.
  Vector reach;
  /// How many distances the k-d tree measured.
  int measured = 0;
  /// The k-d tree's leaves, a row each: lowest and highest corner, and whether it was opened.
  Matrix from;
  Matrix to;
  Indices opened;
};

/// For the first row of the table.
NeighbourSearch search_neighbours(const Table& table, const Predictor& predictor);

}  // namespace chalkline
