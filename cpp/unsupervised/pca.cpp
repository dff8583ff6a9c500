#include "unsupervised/pca.hpp"

#include <Eigen/SVD>
#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "numeric/gram.hpp"
#include "numeric/tuned/householder.hpp"
#include "numeric/tuned/small_product.hpp"

namespace chalkline {
namespace {

/// A square R with RᵀR = XᵀX, which has X's components. Through XᵀX is quicker, but would lose the
/// small ones where columns are nearly alike.
Matrix root_of(const ModelMatrix& x) {
  if (auto root = cholesky_root(x.gram(Array::Ones(x.rows())), 1e-2)) return *root;
  return tuned::qr_root(x.dense(), Matrix(x.rows(), 0));
}

}  // namespace

Pca principal_components(const Table& table, const PcaOptions& options) {
  const Design design(unsupervised_frame(table, options.formula));
  ModelMatrix x;
  const auto [unwritten, rows, columns, scaling, notes] = points_in(design, options.standardize, x);
  limits::components.enforce(static_cast<double>(x.cols()),
                             "For principal components, the formula has");
  const Matrix root = root_of(x);
  if (root.isZero(0))
    throw InputError("constant-column", "Principal components need two complete rows that differ.");
  // With X = U·D·Vᵀ, the loadings are V, and the standard deviations are D / √(n − 1).
  const Eigen::JacobiSVD<Matrix, int{Eigen::NoQRPreconditioner} | int{Eigen::ComputeFullV}> svd(
      root);
  const Index count = std::min(x.rows(), x.cols());
  const Vector sd = svd.singularValues().head(count) / std::sqrt(x.rows() - 1);
  Matrix loadings = svd.matrixV().leftCols(count);
  for (auto loading : loadings.colwise()) {
    // Of two that are equally large, as with two standardised columns, the first decides.
    const double largest = loading.cwiseAbs().maxCoeff() * (1 - 1e-12);
    Index first = 0;
    while (std::abs(loading[first]) < largest) ++first;
    if (loading[first] < 0) loading = -loading;
  }
  Pca found{rows,
            columns,
            scaling,
            sd,
            sd.cwiseAbs2() / sd.squaredNorm(),
            loadings.reshaped(),
            Vector(x.rows() * count),
            notes};
  constexpr Index block = 168;
  for (Index first = 0; first < x.rows(); first += block) {
    const Index height = std::min(block, x.rows() - first);
    Matrix::Map(found.scores.data(), x.rows(), count).middleRows(first, height) =
        tuned::times(x.dense(first, height), loadings);
  }
  return found;
}

}  // namespace chalkline
