#pragma once

#include "core/random.hpp"

namespace chalkline {

/// The matrices have a row for each point, or for each centre.
struct KMeans {
  Matrix centres;
  Indices codes;
  /// The sum of each point's squared distance from its centre.
  double within = 0;
  /// False if points were still changing sides when the rounds ran out.
  bool settled = false;
};

inline constexpr int most_k_means_rounds = 2000;

Array squared_distances(const Matrix& x, const Vector& point);

/// k-means++: each next centre is a point, drawn with a chance in proportion to its squared
/// distance from the nearest centre so far.
Matrix spread_out_centres(const Matrix& x, int k, Random& random);

/// Each point's nearest centre. A tie goes to the earlier.
Indices nearest_centres(const Matrix& x, const Matrix& centres);

/// Each centre goes to the mean of its points. One with none stays where it is.
Matrix moved_centres(const Matrix& x, const Indices& codes, Matrix centres);

double within_sum_of_squares(const Matrix& x, const Indices& codes, const Matrix& centres);

/// Lloyd's algorithm: assign and move, until no point changes sides.
KMeans lloyd(const Matrix& x, Matrix centres);

}  // namespace chalkline
