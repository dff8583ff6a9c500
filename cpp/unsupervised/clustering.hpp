#pragma once

#include <optional>

#include "unsupervised/hierarchy.hpp"
#include "unsupervised/points.hpp"

namespace chalkline {

enum class ClusterMethod : std::uint8_t { KMeans, Hierarchical };

struct ClusterOptions {
  ClusterMethod method = ClusterMethod::KMeans;
  std::string formula = "~ .";
  bool standardize = true;
  /// k-means needs it. A hierarchy is cut there, if it is given.
  std::optional<double> k;
  double starts = 10;
  double seed = 1;
  Linkage linkage = Linkage::Complete;
};

struct Clustering {
  /// The positions in the table of the rows that are clustered.
  Indices rows;
  Names columns;
  /// Each row's cluster. They are numbered from 0, by their first rows.
  Indices codes;
  /// For each cluster, its mean of each column, in the data's units.
  std::vector<Vector> centres;
  /// In the units that were clustered.
  std::optional<double> within_s_s;
  double total_s_s = 0;
  Indices merges;
  Vector heights;
  Names notes;
};

/// Refuses a number of clusters that so many rows cannot have.
int checked_k(double k, Index rows);

Clustering cluster(const Table& table, const ClusterOptions& options);

}  // namespace chalkline
