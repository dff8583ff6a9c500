#pragma once

#include "unsupervised/points.hpp"

namespace chalkline {

struct PcaOptions {
  std::string formula = "~ .";
  bool standardize = true;
};

/// R's prcomp(). There are as many components as columns or rows, whichever is fewer.
struct Pca {
  /// The positions in the table of the rows that are used.
  Indices rows;
  Names columns;
  Scaling scaling;
  Vector sd;
  /// Each component's share of the variance.
  Vector shares;
  /// Both are flat, component by component. A component's largest loading is positive.
  Vector loadings;
  Vector scores;
  Names notes;
};

Pca principal_components(const Table& table, const PcaOptions& options);

}  // namespace chalkline
