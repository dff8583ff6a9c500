#pragma once

// How a fitted model comes to its answer, in the detail that a lab draws.

#include <string>
#include <vector>

#include "models/fit.hpp"

namespace chalkline {

/// The model's columns for a table's complete rows, each multiplied by its weight.
Matrix weighted_columns(const Table& table, const Recipe& recipe, const Vector& weights);

/// Coefficients made comparable: each is the effect of one standard deviation of its column, unless
/// the column is a dummy of a category.
Coefficients standard_effects(const Table& table, const Recipe& recipe,
                              const Coefficients& coefficients);

/// A point and the hyperplane Θᵀx = 0.
struct Projection {
  double score = 0;
  /// The length of (θ₁ … θₘ).
  double norm = 0;
  /// Signed: score / norm.
  double distance = 0;
  /// The nearest point on the hyperplane.
  Vector foot;
};

Projection project(const Vector& theta, const Vector& point);

/// θ₀ + θ₁x + θ₂y + θ₃x² + θ₄y², rewritten as a linear function of (x − a)² and (y − b)².
struct CompletedSquares {
  /// a and b.
  Vector centre;
  Vector theta;
};

CompletedSquares complete_squares(const Vector& theta);

/// Coefficients of standardised columns in the data's own units.
Vector in_data_units(const Scaling& scaling, const Vector& theta);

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

/// The nodes that the first row of the table passes, from the root to its leaf.
Indices tree_path(const Table& table, const Predictor& predictor);

/// Every split of one feature that a node could make.
struct SplitCandidates {
  /// For numbers; or, for categories, those that would go left.
  Vector thresholds;
  std::vector<Indices> subsets;
  /// The children's impurity, weighted by their rows, and how much less it is than the node's.
  Vector impurity;
  Vector gain;
};

/// For each feature. `spec` and the table are those that the tree was fitted with.
std::vector<SplitCandidates> split_candidates(const Table& table, const Spec& spec,
                                              const Predictor& predictor, int node);

}  // namespace chalkline
