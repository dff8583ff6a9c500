#include "numeric/tuned/products.hpp"

#include <algorithm>

#include "numeric/tuned/lanes.hpp"

namespace chalkline::tuned {
namespace {

template <int width>
void add_columns(const Rows& x, Index first, const Vector& theta, double* sums) {
  const double* column = x.col(first).data();
  const Index stride = x.outerStride();
  const Index n = x.rows();
  std::array<Lanes, width> weights{};
  for (int j = 0; j < width; ++j) weights[j] = both(theta[first + j]);
  for (Index i = 0; i + 1 < n; i += 2) {
    Lanes sum = load(sums + i);
    for (int j = 0; j < width; ++j) sum += weights[j] * load(column + j * stride + i);
    store(sums + i, sum);
  }
  if (n % 2 == 0) return;
  for (int j = 0; j < width; ++j) sums[n - 1] += theta[first + j] * x(n - 1, first + j);
}

template <int width>
void add_dots(const Rows& x, Index first, const double* v, Vector& sums) {
  const double* column = x.col(first).data();
  const Index stride = x.outerStride();
  const Index n = x.rows();
  std::array<Lanes, width> even{};
  std::array<Lanes, width> odd{};
  Index i = 0;
  for (; i + 3 < n; i += 4) {
    for (int j = 0; j < width; ++j) {
      even[j] += load(v + i) * load(column + j * stride + i);
      odd[j] += load(v + i + 2) * load(column + j * stride + i + 2);
    }
  }
  for (int j = 0; j < width; ++j) {
    sums[first + j] += total(even[j] + odd[j]);
    for (Index rest = i; rest < n; ++rest) sums[first + j] += v[rest] * x(rest, first + j);
  }
}

/// Columns are taken in threes: nine running sums and their six inputs just fit in the registers.
constexpr Index tile = 3;

/// Columns of a block, each three of them interleaved pair by pair, and padded with zeros.
class Panels {
 public:
  Panels(Index rows, Index columns)
      : length_(tile * rows), values_(Vector::Zero(length_ * ((columns + tile - 1) / tile))) {}

  double* column(Index j) { return values_.data() + j / tile * length_ + 2 * (j % tile); }

 private:
  Index length_;
  Vector values_;
};

void add_tile(const double* a, const double* b, Index pairs, Eigen::Block<Matrix> gram) {
  std::array<std::array<Lanes, tile>, tile> sums{};
  for (const double* end = a + 2 * tile * pairs; a != end; a += 2 * tile, b += 2 * tile) {
    for (Index j = 0; j < tile; ++j) {
      for (Index k = 0; k < tile; ++k) sums[j][k] += load(a + 2 * j) * load(b + 2 * k);
    }
  }
  for (Index j = 0; j < tile; ++j) {
    for (Index k = 0; k < tile; ++k) gram(j, k) += total(sums[j][k]);
  }
}

}  // namespace

Index block_for(const Matrix& x) {
  return std::clamp<Index>(32'000 / (x.cols() + 1) / 8 * 8, 64, 4096);
}

void add_product(const Rows& x, const Vector& theta, double* sums) {
  Index j = 0;
  for (; j + 6 <= x.cols(); j += 6) add_columns<6>(x, j, theta, sums);
  for (; j + 3 <= x.cols(); j += 3) add_columns<3>(x, j, theta, sums);
  for (; j + 2 <= x.cols(); j += 2) add_columns<2>(x, j, theta, sums);
  for (; j < x.cols(); ++j) add_columns<1>(x, j, theta, sums);
}

void add_transposed_product(const Rows& x, const double* v, Vector& sums) {
  Index j = 0;
  for (; j + 3 <= x.cols(); j += 3) add_dots<3>(x, j, v, sums);
  for (; j < x.cols(); ++j) add_dots<1>(x, j, v, sums);
}

Vector product(const Matrix& x, const Vector& theta) {
  constexpr Index block = 4096;
  Vector sums = Vector::Zero(x.rows());
  for (Index first = 0; first < x.rows(); first += block)
    add_product(x.middleRows(first, std::min(block, x.rows() - first)), theta, &sums[first]);
  return sums;
}

Matrix weighted_gram(const Matrix& x, const Numbers& weights) {
  const Index block = std::min<Index>(256, x.rows() + x.rows() % 2);
  const Index size = (x.cols() + tile - 1) / tile * tile;
  Matrix gram = Matrix::Zero(size, size);
  Panels panels(block, x.cols());
  Array roots(block);
  for (Index first = 0; first < x.rows(); first += block) {
    const Index count = std::min(block, x.rows() - first);
    roots.head(count) = weights.segment(first, count).sqrt();
    for (Index j = 0; j < x.cols(); ++j) {
      const double* from = &x(first, j);
      double* to = panels.column(j);
      for (Index i = 0; i + 1 < count; i += 2)
        store(to + tile * i, load(from + i) * load(&roots[i]));
      if (count % 2 == 1)
        store(to + tile * (count - 1), Lanes{from[count - 1] * roots[count - 1], 0});
    }
    for (Index j = 0; j < size; j += tile) {
      for (Index k = 0; k <= j; k += tile)
        add_tile(panels.column(j), panels.column(k), (count + 1) / 2, gram.block(j, k, tile, tile));
    }
  }
  return gram.topLeftCorner(x.cols(), x.cols()).selfadjointView<Eigen::Lower>();
}

}  // namespace chalkline::tuned
