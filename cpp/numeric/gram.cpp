#include "numeric/gram.hpp"

#include <Eigen/Cholesky>

namespace chalkline {

std::optional<Matrix> cholesky_root(const Matrix& gram, double least_new) {
  const Eigen::LLT<Matrix> cholesky(gram);
  if (cholesky.info() != Eigen::Success) return std::nullopt;
  Matrix r = cholesky.matrixU();
  if (!(r.diagonal().array() > least_new * gram.diagonal().array().sqrt()).all())
    return std::nullopt;
  return r;
}

}  // namespace chalkline
