#include "numeric/tuned/products.hpp"

#include <algorithm>

#include "numeric/tuned/lanes.hpp"

namespace chalkline::tuned {
namespace {

/// `column(j)` gives the j-th from its first row on. Columns that are not `centred` save a
/// subtraction.
template <int width, bool centred, class Column>
void add_columns(const Column& column, Index first, Index n, const double* theta, double* sums) {
  std::array<const double*, width> x{};
  std::array<Lanes, width> centres{};
  std::array<Lanes, width> weights{};
  for (int j = 0; j < width; ++j) {
    const ScaledColumn own = column(first + j);
    x[j] = own.x;
    centres[j] = both(own.centre);
    weights[j] = both(own.gain * theta[first + j]);
  }
  for (Index i = 0; i + 1 < n; i += 2) {
    Lanes sum = load(sums + i);
    for (int j = 0; j < width; ++j)
      sum += weights[j] * (centred ? load(x[j] + i) - centres[j] : load(x[j] + i));
    store(sums + i, sum);
  }
  if (n % 2 == 0) return;
  for (int j = 0; j < width; ++j) sums[n - 1] += weights[j][0] * (x[j][n - 1] - centres[j][0]);
}

template <bool centred, class Column>
void add_all(const Column& column, Index columns, Index n, const double* theta, double* sums) {
  Index j = 0;
  for (; j + 5 <= columns; j += 5) add_columns<5, centred>(column, j, n, theta, sums);
  for (; j + 2 <= columns; j += 2) add_columns<2, centred>(column, j, n, theta, sums);
  if (j < columns) add_columns<1, centred>(column, j, n, theta, sums);
}

template <int width>
void add_dots(const ScaledColumn* columns, Index first, Index n, const double* v, double* sums) {
  std::array<const double*, width> x{};
  std::array<Lanes, width> centres{};
  for (int j = 0; j < width; ++j) {
    x[j] = columns[j].x + first;
    centres[j] = both(columns[j].centre);
  }
  std::array<Lanes, width> even{};
  std::array<Lanes, width> odd{};
  Index i = 0;
  for (; i + 3 < n; i += 4) {
    for (int j = 0; j < width; ++j) {
      even[j] += load(v + i) * (load(x[j] + i) - centres[j]);
      odd[j] += load(v + i + 2) * (load(x[j] + i + 2) - centres[j]);
    }
  }
  for (int j = 0; j < width; ++j) {
    double sum = total(even[j] + odd[j]);
    for (Index rest = i; rest < n; ++rest) sum += v[rest] * (x[j][rest] - centres[j][0]);
    sums[j] += columns[j].gain * sum;
  }
}

/// Columns of a block, each two of them interleaved pair by pair, and padded with zeros.
class Panels {
 public:
  Panels(Index rows, Index columns) : rows_(rows), values_(Vector::Zero(rows * columns)) {}

  double* column(Index j) { return values_.data() + j / 2 * 2 * rows_ + 2 * (j % 2); }

 private:
  Index rows_;
  Vector values_;
};

/// The products of `height` columns from j with two from k. With more than eight running sums, a
/// browser runs out of registers, and takes twice as long.
template <Index height>
[[gnu::noinline]] void add_tile(Panels& panels, Index j, Index k, Index pairs, Matrix& gram) {
  std::array<std::array<Lanes, 2>, height> sums{};
  const std::array<const double*, 2> a{panels.column(j), panels.column(j + height - 2)};
  const double* b = panels.column(k);
  for (Index i = 0; i < 4 * pairs; i += 4) {
    for (Index row = 0; row < height; ++row) {
      const Lanes left = load(a[row / 2] + i + 2 * (row % 2));
      sums[row][0] += left * load(b + i);
      sums[row][1] += left * load(b + i + 2);
    }
  }
  for (Index row = 0; row < height; ++row) {
    gram(j + row, k) += total(sums[row][0]);
    gram(j + row, k + 1) += total(sums[row][1]);
  }
}

void add_lower_triangle(Panels& panels, Index pairs, Matrix& gram) {
  for (Index k = 0; k < gram.cols(); k += 2) {
    Index j = k;
    for (; j + 4 <= gram.rows(); j += 4) add_tile<4>(panels, j, k, pairs, gram);
    if (j < gram.rows()) add_tile<2>(panels, j, k, pairs, gram);
  }
}

}  // namespace

Index block_for(Index columns) {
  return std::clamp<Index>(32'000 / (columns + 1) / 8 * 8, 192, 4096);
}

void add_product(const Rows& x, const Vector& theta, double* sums) {
  add_all<false>([&](Index j) { return ScaledColumn{x.col(j).data()}; }, x.cols(), x.rows(),
                 theta.data(), sums);
}

void add_product(ScaledColumns x, Index first, Index count, const double* theta, double* sums) {
  add_all<true>([&](Index j) { return ScaledColumn{x[j].x + first, x[j].centre, x[j].gain}; },
                std::ssize(x), count, theta, sums);
}

void add_transposed_product(ScaledColumns x, Index first, Index count, const double* v,
                            double* sums) {
  size_t j = 0;
  for (; j + 3 <= x.size(); j += 3) add_dots<3>(&x[j], first, count, v, sums + j);
  for (; j < x.size(); ++j) add_dots<1>(&x[j], first, count, v, sums + j);
}

Vector product(const Matrix& x, const Vector& theta) {
  constexpr Index block = 4096;
  Vector sums = Vector::Zero(x.rows());
  for (Index first = 0; first < x.rows(); first += block)
    add_product(x.middleRows(first, std::min(block, x.rows() - first)), theta, &sums[first]);
  return sums;
}

Matrix weighted_gram(ScaledColumns x, const Numbers& weights) {
  const Index rows = weights.size();
  const auto columns = std::ssize(x);
  const Index block = std::min<Index>(columns > 100 ? 192 : 256, rows + rows % 2);
  const Index size = columns + columns % 2;
  Matrix gram = Matrix::Zero(size, size);
  Panels panels(block, size);
  Array roots(block);
  for (Index first = 0; first < rows; first += block) {
    const Index count = std::min(block, rows - first);
    roots.head(count) = weights.segment(first, count).sqrt();
    for (Index j = 0; j < columns; ++j) {
      const auto [values, centre, gain] = x[j];
      const double* from = values + first;
      double* to = panels.column(j);
      for (Index i = 0; i + 1 < count; i += 2)
        store(to + 2 * i, (load(from + i) - centre) * gain * load(&roots[i]));
      if (count % 2 == 1)
        store(to + 2 * (count - 1), Lanes{(from[count - 1] - centre) * gain * roots[count - 1], 0});
    }
    add_lower_triangle(panels, (count + 1) / 2, gram);
  }
  return gram.topLeftCorner(columns, columns).selfadjointView<Eigen::Lower>();
}

}  // namespace chalkline::tuned
