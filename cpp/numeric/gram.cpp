#include "numeric/gram.hpp"

#include <Eigen/Cholesky>
#include <cmath>

namespace chalkline {

std::optional<Matrix> cholesky_root(const Matrix& gram, double least_new) {
  const Eigen::LLT<Matrix> cholesky(gram);
  if (cholesky.info() != Eigen::Success) return std::nullopt;
  Matrix r = cholesky.matrixU();
  if (!(r.diagonal().array() > least_new * gram.diagonal().array().sqrt()).all())
    return std::nullopt;
  return r;
}

Vector NullSpace::indicator() const {
  Vector each = Vector::Zero(directions.rows());
  for (const int j : redundant) each[j] = 1;
  return each;
}

// Cholesky's method, passing over each column that has nothing new.
NullSpace null_space(const Matrix& gram) {
  const Index size = gram.cols();
  Matrix r = Matrix::Zero(size, size);
  NullSpace found;
  for (int j = 0; j < size; ++j) {
    for (Index i = 0; i < j; ++i) {
      if (r(i, i) > 0) r(i, j) = (gram(i, j) - r.col(i).head(i).dot(r.col(j).head(i))) / r(i, i);
    }
    const double fresh = gram(j, j) - r.col(j).squaredNorm();
    if (fresh > 1e-10 * gram(j, j))
      r(j, j) = std::sqrt(fresh);
    else
      found.redundant.push_back(j);
  }
  found.directions = -r(Eigen::placeholders::all, found.redundant);
  for (const int j : found.redundant) {
    r.col(j).setZero();
    r(j, j) = 1;
  }
  r.triangularView<Eigen::Upper>().solveInPlace(found.directions);
  for (Index k = 0; k < found.directions.cols(); ++k) found.directions(found.redundant[k], k) = 1;
  return found;
}

}  // namespace chalkline
