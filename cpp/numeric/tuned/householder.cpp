#include "numeric/tuned/householder.hpp"

#include <algorithm>
#include <cmath>

#include "numeric/tuned/lanes.hpp"

namespace chalkline::tuned {
namespace {

constexpr Index block = 504;

/// Takes a multiple of column j from each of `width` columns. The same pass finds their products
/// with column j + 1, which the next reflection needs, and leaves those in place of the multiples.
template <int width>
void reflect(Matrix& rows, Index count, Index j, Index first, Vector& amounts) {
  const double* mirror = rows.col(j).data();
  const double* next = rows.col(j + 1).data();
  double* column = rows.col(first).data();
  std::array<Lanes, width> multiples{};
  std::array<Lanes, width> products{};
  for (int k = 0; k < width; ++k) multiples[k] = both(amounts[first + k]);
  for (Index i = 0; i < count; i += 2) {
    const Lanes along = load(mirror + i);
    const Lanes ahead = load(next + i);
    for (int k = 0; k < width; ++k) {
      const Lanes reflected = load(column + k * block + i) - multiples[k] * along;
      store(column + k * block + i, reflected);
      products[k] += reflected * ahead;
    }
  }
  for (int k = 0; k < width; ++k) amounts[first + k] = total(products[k]);
}

/// Turns row j of the triangle as the reflection that empties column j of the block does. Given
/// that column's products with the later ones, it leaves the multiples of it that they lose.
void reflect_triangle(Matrix& r, Index j, Vector& amounts) {
  const Index later = r.cols() - j - 1;
  if (amounts[j] <= std::numeric_limits<double>::min()) {
    amounts.tail(later).setZero();
    return;
  }
  const double length = -std::copysign(std::sqrt(r(j, j) * r(j, j) + amounts[j]), r(j, j));
  const double head = r(j, j) - length;
  const double per_head = 1 / head;
  const double per_length = -1 / length;
  r(j, j) = length;
  for (Index k = j + 1; k < r.cols(); ++k) {
    amounts[k] = (r(j, k) + amounts[k] * per_head) * per_length;
    r(j, k) -= amounts[k] * head;
  }
}

/// `count` is even.
void fold(Matrix& r, Matrix& rows, Index count, Vector& amounts) {
  const Index size = r.cols();
  for (Index k = 0; k < size; ++k)
    amounts[k] = rows.col(0).head(count).dot(rows.col(k).head(count));
  for (Index j = 0; j < size; ++j) {
    reflect_triangle(r, j, amounts);
    if (j + 1 == size) return;
    auto next = rows.col(j + 1).head(count);
    next -= amounts[j + 1] * rows.col(j).head(count);
    amounts[j + 1] = next.squaredNorm();
    Index k = j + 2;
    for (; k + 4 <= size; k += 4) reflect<4>(rows, count, j, k, amounts);
    for (; k + 2 <= size; k += 2) reflect<2>(rows, count, j, k, amounts);
    if (k < size) reflect<1>(rows, count, j, k, amounts);
  }
}

}  // namespace

Matrix qr_root(const Matrix& x, const Matrix& y) {
  const Index size = x.cols() + y.cols();
  Matrix r = Matrix::Zero(size, size);
  Matrix rows(block, size);
  Vector amounts(size);
  for (Index first = 0; first < x.rows(); first += block) {
    const Index count = std::min(block, x.rows() - first);
    for (Index j = 0; j < size; ++j)
      std::copy_n(j < x.cols() ? &x(first, j) : &y(first, j - x.cols()), count, &rows(0, j));
    if (count % 2 == 1) rows.row(count).setZero();
    fold(r, rows, count + count % 2, amounts);
  }
  return r;
}

}  // namespace chalkline::tuned
