#include "unsupervised/explain_clusters.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "unsupervised/k_means.hpp"

namespace chalkline {

Matrix starting_centres(const Table& table, const ClusterOptions& options, bool spread_out) {
  const Points points = points_of(table, options.formula, options.standardize);
  const int k = checked_k(options.k.value_or(1), points.x.rows());
  Random random(options.seed);
  // It also refuses more centres than there are different rows.
  Matrix centres = spread_out_centres(points.x, k, random);
  Index count = spread_out ? k : 0;
  for (const int row : random.permutation(static_cast<int>(points.x.rows()))) {
    if (count < k && (squared_distances(centres.topRows(count), points.x.row(row)) > 0).all())
      centres.row(count++) = points.x.row(row);
  }
  return points.scaling.undone(centres);
}

KMeansSteps k_means_steps(const Table& table, const ClusterOptions& options, const Matrix& start,
                          int step) {
  const Points points = points_of(table, options.formula, options.standardize);
  if (start.cols() != points.x.cols() || !start.allFinite())
    throw InputError("option", "Each centre needs a value in each column.");
  checked_k(static_cast<double>(start.rows()), points.x.rows());
  KMeansSteps steps{points.rows, points.scaling.spread, {start}};
  Matrix centres = start;
  points.scaling.apply(centres);
  Indices codes(points.rows.size(), -1);
  const auto record_within = [&, noise = 1e-20 * points.x.squaredNorm()] {
    const double within = within_sum_of_squares(points.x, codes, centres);
    steps.within.push_back(within > noise ? within : 0);
  };
  for (int round = 0; round < 500; ++round) {
    const Indices before = std::exchange(codes, nearest_centres(points.x, centres));
    record_within();
    if (2 * round < step) {
      steps.codes = codes;
      steps.changed = 0;
      for (size_t i = 0; i < codes.size(); ++i) steps.changed += codes[i] != before[i] ? 1 : 0;
    }
    steps.settled = codes == before;
    if (steps.settled) break;
    centres = moved_centres(points.x, codes, centres);
    steps.centres.push_back(points.scaling.undone(centres));
    record_within();
  }
  steps.sizes.resize(start.rows());
  for (const int code : steps.codes) ++steps.sizes[code];
  return steps;
}

CentreMap centre_map(const Matrix& centres, const Vector& units, const GridAxis& x,
                     const GridAxis& y) {
  if (centres.cols() != 2 || units.size() != 2)
    throw InputError("option", "A map has two columns.");
  const Scaling scaling{Vector::Zero(2), units};
  Matrix grid = grid_points(x, y);
  Matrix scaled = centres;
  scaling.apply(grid);
  scaling.apply(scaled);
  Matrix strengths(centres.rows(), grid.rows());
  for (Index k = 0; k < centres.rows(); ++k)
    strengths.row(k) = -squared_distances(grid, scaled.row(k));
  return {nearest_centres(grid, scaled), strengths.reshaped()};
}

Silhouettes silhouettes(const Table& table, const ClusterOptions& options, const Indices& codes) {
  const Matrix x = points_of(table, options.formula, options.standardize).x;
  limits::dendrogram_rows.enforce(static_cast<double>(x.rows()),
                                  "A silhouette compares every two rows, and the table has");
  if (std::ssize(codes) != x.rows() || std::ranges::min(codes) < 0)
    throw InputError("option", "Each row needs a cluster.");
  Array sizes = Array::Zero(std::ranges::max(codes) + 1);
  for (const int code : codes) ++sizes[code];
  const Vector widths = Vector::NullaryExpr(x.rows(), [&](Index i) {
    const Array distances = squared_distances(x, x.row(i)).sqrt();
    Array sums = Array::Zero(sizes.size());
    for (Index other = 0; other < x.rows(); ++other) sums[codes[other]] += distances[other];
    const double a = std::exchange(sums[codes[i]], infinity) / (sizes[codes[i]] - 1);
    const double b = (sizes > 0).select(sums / sizes, infinity).minCoeff();
    return sizes[codes[i]] == 1 || b == infinity || a == b ? 0 : (b - a) / std::max(a, b);
  });
  return {widths, widths.mean()};
}

}  // namespace chalkline
