#pragma once

#include "unsupervised/pca.hpp"

namespace chalkline {

/// Points in two columns, seen along a line through their mean.
struct AlongLine {
  /// Each row's distance along the line, and its nearest point on the line in the data's units.
  Vector scores;
  Matrix feet;
  /// The variance along the line, and the squared distances from it over n − 1.
  double along = 0;
  double across = 0;
  /// The same two, at each whole degree from −90 to 90.
  Vector along_by_angle;
  Vector across_by_angle;
};

/// The angle is in degrees, in the columns as they are scaled.
AlongLine project_on_line(const Table& table, const PcaOptions& options, double angle);

/// Rows as their first k components have them: the mean, plus each score times its loadings.
Matrix rebuild_rows(Matrix rows, const Scaling& scaling, const Vector& loadings, int k);

}  // namespace chalkline
