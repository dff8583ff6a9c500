#include "learners/knn/tuned/tiles.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <span>

#include "learners/knn/tuned/selection.hpp"
#include "numeric/tuned/lanes.hpp"

namespace chalkline::tuned {
namespace {

struct Tile {
  Index left;
  Index right;
  Index bottom;
  Index top;
};

class Tiler {
 public:
  Tiler(const Neighbours& model, const Matrix& queries, Index width)
      : model_(model),
        queries_(queries),
        width_(width),
        tallies_(std::max(1, model.classes), queries.cols()),
        sure_(Matrix::Zero(tallies_.rows(), deepest)),
        distances_(model.size()),
        spare_(model.size()),
        centre_(queries.rows()),
        low_(queries.rows()),
        high_(queries.rows()) {
    doubtful_[0].resize(model.size());
    std::iota(doubtful_[0].begin(), doubtful_[0].end(), 0);
  }

  Matrix run() {
    fill({0, width_, 0, queries_.cols() / width_}, 0, doubtful_[0], model_.k);
    return std::move(tallies_);
  }

 private:
  using Rows = std::span<const int>;
  static constexpr int deepest = 24;

  template <class Visit>
  void each_cell(const Tile& tile, const Visit& visit) const {
    for (Index y = tile.bottom; y < tile.top; ++y) {
      for (Index x = tile.left; x < tile.right; ++x) visit(y * width_ + x);
    }
  }

  void add(double* tally, int row, double weight) const {
    const double target = model_.targets[row];
    if (model_.classes == 0) {
      tally[0] += weight * target;
    } else {
      tally[static_cast<Index>(target)] += weight;
    }
  }

  void copy_tally(const double* from, double* to) const {
    for (Index k = 0; k < tallies_.rows(); ++k) to[k] = from[k];
  }

  /// Measures from `from` to each of the rows, and gives the `needed`-th least distance.
  double measure(Rows rows, const double* from, int needed) {
    const size_t count = rows.size();
    if (model_.weights.size() == 2 && model_.distance == Distance::Euclidean) {
      // The usual map. The arithmetic is that of `between`, to the last bit.
      const Lanes here = load(from);
      const Lanes weights = load(model_.weights.data());
      const double* points = model_.points.data();
      for (size_t i = 0; i < count; ++i) {
        const Lanes gaps = (here - load(points + 2 * Index{rows[i]})) * weights;
        distances_[i] = std::sqrt(total(gaps * gaps));
      }
    } else {
      for (size_t i = 0; i < count; ++i)
        distances_[i] = model_.between(from, model_.point(rows[i]));
    }
    return kth_least({distances_.data(), count}, needed, spare_);
  }

  /// Sets `centre_` to the middle of the box around the tile, and gives the distance to a corner.
  double enclose(const Tile& tile) {
    const Index features = queries_.rows();
    for (Index j = 0; j < features; ++j) {
      Lanes corners = both(infinity);
      const double* values = queries_.data() + j;
      each_cell(tile, [&](Index cell) {
        corners = smaller(corners, Lanes{values[cell * features], -values[cell * features]});
      });
      low_[j] = corners[0];
      high_[j] = -corners[1];
      centre_[j] = low_[j] / 2 + high_[j] / 2;
    }
    return std::max(model_.between(centre_.data(), low_.data()),
                    model_.between(centre_.data(), high_.data()));
  }

  void settle(Index cell, int level, Rows rows, int needed) {
    const double kth = measure(rows, &queries_(0, cell), needed);
    const auto is_closer = [&](size_t i) {
      return static_cast<int>(distances_[i] * tie_margin < kth);
    };
    const auto is_within = [&](size_t i) {
      return static_cast<int>(distances_[i] <= kth * tie_margin);
    };
    int closer = 0;
    int within = 0;
    for (size_t i = 0; i < rows.size(); ++i) {
      closer += is_closer(i);
      within += is_within(i);
    }
    const std::array<double, 3> weights{0, static_cast<double>(needed - closer) / (within - closer),
                                        1};
    double* tally = &tallies_(0, cell);
    copy_tally(&sure_(0, level), tally);
    for (size_t i = 0; i < rows.size(); ++i)
      add(tally, rows[i], weights[is_within(i) + is_closer(i)]);
  }

  void fill(const Tile& tile, int level, Rows rows, int needed) {
    const auto same_target = [&](int row) {
      return model_.targets[row] == model_.targets[rows[0]];
    };
    const Index cells = (tile.right - tile.left) * (tile.top - tile.bottom);
    if (std::ssize(rows) == needed || std::ranges::all_of(rows, same_target)) {
      double* tally = &sure_(0, level + 1);
      copy_tally(&sure_(0, level), tally);
      for (const int row : rows.first(needed)) add(tally, row, 1);
      each_cell(tile, [&](Index cell) { copy_tally(tally, &tallies_(0, cell)); });
    } else if (cells <= 2) {
      each_cell(tile, [&](Index cell) { settle(cell, level, rows, needed); });
    } else {
      divide(tile, level, rows, needed);
    }
  }

  void divide(const Tile& tile, int level, Rows rows, int needed) {
    const double radius = enclose(tile);
    const double kth = measure(rows, centre_.data(), needed);
    const double slack = 2 * radius + 1e-9 * (kth + radius);
    std::vector<int>& left_over = doubtful_[level + 1];
    if (left_over.size() < rows.size()) left_over.resize(rows.size());
    double* tally = &sure_(0, level + 1);
    copy_tally(&sure_(0, level), tally);
    size_t count = 0;
    for (size_t i = 0; i < rows.size(); ++i) {
      const int is_sure = static_cast<int>(distances_[i] < kth - slack);
      if (is_sure != 0) add(tally, rows[i], 1);
      needed -= is_sure;
      left_over[count] = rows[i];
      count += 1 - is_sure - static_cast<int>(distances_[i] > kth + slack);
    }
    const Index x = (tile.left + tile.right) / 2;
    const Index y = (tile.bottom + tile.top) / 2;
    for (const Tile& quarter :
         {Tile{tile.left, x, tile.bottom, y}, Tile{x, tile.right, tile.bottom, y},
          Tile{tile.left, x, y, tile.top}, Tile{x, tile.right, y, tile.top}}) {
      fill(quarter, level + 1, {left_over.data(), count}, needed);
    }
  }

  const Neighbours& model_;
  const Matrix& queries_;
  Index width_;
  Matrix tallies_;
  /// For each level of tiles: the tally of rows that are surely neighbours, and the rows in doubt.
  Matrix sure_;
  std::array<std::vector<int>, deepest> doubtful_;
  std::vector<double> distances_;
  std::vector<double> spare_;
  Vector centre_;
  Vector low_;
  Vector high_;
};

}  // namespace

Matrix tallies_by_tiles(const Neighbours& model, const Matrix& queries, Index width) {
  return Tiler(model, queries, width).run();
}

}  // namespace chalkline::tuned
