#pragma once

#include <vector>

#include "numeric/grid.hpp"
#include "unsupervised/clustering.hpp"

namespace chalkline {

// Centres are in the data's units here, with a row for each.

/// k different rows: by k-means++, or else each as likely as any other.
Matrix starting_centres(const Table& table, const ClusterOptions& options, bool spread_out);

/// Lloyd's algorithm in half rounds. Step 0 is the start, odd steps assign, and even ones move.
struct KMeansSteps {
  Indices rows;
  /// What a distance of 1 is in each column.
  Vector units;
  /// At the start, and after each move.
  std::vector<Matrix> centres;
  /// The sum of squares after each step from 1 on. The last step changes no row, unless the rounds
  /// ran out.
  std::vector<double> within;
  bool settled = false;
  /// At the step that was asked about, or else the last. Empty at step 0.
  Indices codes;
  Indices sizes;
  /// How many rows the latest assignment moved.
  int changed = 0;
};

KMeansSteps k_means_steps(const Table& table, const ClusterOptions& options, const Matrix& start,
                          int step);

/// Over a grid of two columns, which centre is nearest; and cell by cell, minus the squared
/// distance from each.
struct CentreMap {
  Indices codes;
  Vector strengths;
};

CentreMap centre_map(const Matrix& centres, const Vector& units, const GridAxis& x,
                     const GridAxis& y);

struct Silhouettes {
  /// For each clustered row, (b − a) / max(a, b): a is its mean distance from the rest of its
  /// cluster, and b from the nearest other. As in R, a row that is alone has 0.
  Vector widths;
  double mean = 0;
};

Silhouettes silhouettes(const Table& table, const ClusterOptions& options, const Indices& codes);

}  // namespace chalkline
