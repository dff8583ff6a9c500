// Compiled for speed: it runs for each row.

#include "unsupervised/k_means.hpp"

#include <string>
#include <utility>

#include "core/error.hpp"

namespace chalkline {

Array squared_distances(const Matrix& x, const Vector& point) {
  Array squares = Array::Zero(x.rows());
  for (Index j = 0; j < x.cols(); ++j) squares += (x.col(j).array() - point[j]).square();
  return squares;
}

Matrix spread_out_centres(const Matrix& x, int k, Random& random) {
  Matrix centres(k, x.cols());
  centres.row(0) = x.row(random.below(static_cast<int>(x.rows())));
  Array nearest = Array::Constant(x.rows(), infinity);
  for (int next = 1; next < k; ++next) {
    nearest = nearest.min(squared_distances(x, centres.row(next - 1)));
    if (nearest.sum() == 0) {
      throw InputError("too-few-values", "“k” is " + std::to_string(k) +
                                             ", but the number of different rows is only " +
                                             std::to_string(next) + ". Lower k.");
    }
    Index drawn = 0;
    double left = random.uniform() * nearest.sum();
    for (Index row = 0; row < x.rows() && left >= 0; left -= nearest[row++]) {
      if (nearest[row] > 0) drawn = row;
    }
    centres.row(next) = x.row(drawn);
  }
  return centres;
}

Indices nearest_centres(const Matrix& x, const Matrix& centres) {
  Indices codes(x.rows());
  Array least = Array::Constant(x.rows(), infinity);
  for (int k = 0; k < centres.rows(); ++k) {
    const Array squares = squared_distances(x, centres.row(k));
    for (Index i = 0; i < x.rows(); ++i) {
      if (squares[i] < least[i]) codes[i] = k;
    }
    least = least.min(squares);
  }
  return codes;
}

Matrix moved_centres(const Matrix& x, const Indices& codes, Matrix centres) {
  // Measured from the old centre, so that points which are all at it leave it exactly there.
  Matrix gaps = Matrix::Zero(centres.rows(), centres.cols());
  Vector counts = Vector::Zero(centres.rows());
  for (Index i = 0; i < x.rows(); ++i) {
    gaps.row(codes[i]) += x.row(i) - centres.row(codes[i]);
    ++counts[codes[i]];
  }
  for (Index k = 0; k < counts.size(); ++k) {
    if (counts[k] > 0) centres.row(k) += gaps.row(k) / counts[k];
  }
  return centres;
}

double within_sum_of_squares(const Matrix& x, const Indices& codes, const Matrix& centres) {
  double total = 0;
  for (Index i = 0; i < x.rows(); ++i) total += (x.row(i) - centres.row(codes[i])).squaredNorm();
  return total;
}

KMeans lloyd(const Matrix& x, Matrix centres) {
  KMeans run{std::move(centres)};
  for (int round = 0; round < most_k_means_rounds && !run.settled; ++round) {
    const Indices before = std::exchange(run.codes, nearest_centres(x, run.centres));
    run.centres = moved_centres(x, run.codes, run.centres);
    run.settled = run.codes == before;
  }
  run.within = within_sum_of_squares(x, run.codes, run.centres);
  return run;
}

}  // namespace chalkline
