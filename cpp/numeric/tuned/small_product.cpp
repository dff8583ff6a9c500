#include "numeric/tuned/small_product.hpp"

#include "numeric/tuned/lanes.hpp"

namespace chalkline::tuned {
namespace {

using Left = Eigen::Ref<const Matrix>;

/// The right factor: how far it is to the next row, and to the next column.
struct Right {
  const double* first;
  Index down;
  Index across;
};

template <int pairs, int width>
void fill_tile(const Left& a, Right b, Index row, Index column, Matrix& product) {
  std::array<std::array<Lanes, pairs>, width> sums{};
  const double* left = a.data() + row;
  const double* right = b.first + column * b.across;
  for (Index k = a.cols(); k > 0; --k, left += a.outerStride(), right += b.down) {
    for (Index i = 0; i < pairs; ++i) {
      for (Index j = 0; j < width; ++j)
        sums[j][i] += load(left + 2 * i) * both(right[j * b.across]);
    }
  }
  for (Index j = 0; j < width; ++j) {
    for (Index i = 0; i < pairs; ++i) store(&product(row + 2 * i, column + j), sums[j][i]);
  }
}

template <int width>
void fill_columns(const Left& a, Right b, Index column, Matrix& product) {
  Index row = 0;
  for (; row + 8 <= a.rows(); row += 8) fill_tile<4, width>(a, b, row, column, product);
  for (; row + 2 <= a.rows(); row += 2) fill_tile<1, width>(a, b, row, column, product);
  if (row == a.rows()) return;
  std::array<double, width> sums{};
  for (Index k = 0; k < a.cols(); ++k) {
    for (Index j = 0; j < width; ++j)
      sums[j] += a(row, k) * b.first[k * b.down + (column + j) * b.across];
  }
  for (Index j = 0; j < width; ++j) product(row, column + j) = sums[j];
}

Matrix multiplied(const Left& a, Right b, Index columns) {
  if (a.size() == 0) return Matrix::Zero(a.rows(), columns);
  Matrix product(a.rows(), columns);
  Index column = 0;
  for (; column + 2 <= columns; column += 2) fill_columns<2>(a, b, column, product);
  if (column < columns) fill_columns<1>(a, b, column, product);
  return product;
}

}  // namespace

Matrix times(const Left& a, const Matrix& b) {
  return multiplied(a, {b.data(), 1, b.rows()}, b.cols());
}

Matrix times_transposed(const Left& a, const Matrix& b) {
  return multiplied(a, {b.data(), b.rows(), 1}, b.rows());
}

}  // namespace chalkline::tuned
