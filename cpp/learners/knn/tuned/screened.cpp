#include "learners/knn/tuned/screened.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <span>
#include <vector>

#include "core/progress.hpp"

namespace chalkline::tuned {
namespace {

using Floats = float __attribute__((vector_size(16)));
using Flags = std::int32_t __attribute__((vector_size(16)));

Floats four_at(const float* from) {
  Floats four;
  std::memcpy(&four, from, sizeof four);
  return four;
}

/// A tile is four queries by eight rows, whose sums fit in the registers.
constexpr Index tile_queries = 4;
constexpr Index tile_rows = 8;

/// Points about the training mean, `group` at a time: each feature of each, and then ‖x‖² / 2 less
/// what rounding may take.
class Packed {
 public:
  Packed(const Neighbours& model, const Vector& centre, const double* points, Index count,
         Index group)
      : length_((centre.size() + 1) * group), values_((count + group - 1) / group * length_) {
    const Index width = centre.size();
    const double kept = 1 - 0x1p-22 * static_cast<double>(width + 8);
    for (Index i = 0; i < count; ++i) {
      const auto entry = [&](Index j, double value) {
        values_[i / group * length_ + j * group + i % group] = static_cast<float>(value);
      };
      double square = 0;
      for (Index j = 0; j < width; ++j) {
        const double value = (points[i * width + j] - centre[j]) * model.weights[j];
        entry(j, std::clamp(value, -1e10, 1e10));
        square += value * value;
      }
      // One that is too far out for floats is always measured.
      entry(width, square < 1e20 ? kept * square / 2 - 1e-30 : -infinity);
    }
  }

  [[nodiscard]] const float* operator[](Index group) const { return &values_[group * length_]; }

 private:
  Index length_;
  std::vector<float> values_;
};

/// Half its square, rounded up.
float bound_of(double reach) {
  return static_cast<float>(reach < 1e15 ? 0.500001 * reach * reach : infinity);
}

using Tile = std::array<std::array<Floats, 2>, tile_queries>;

/// The first group from `group` on in which some row may be within a query's bound, or `end`.
/// `near` tells which.
Index next_doubt(const Packed& rows, Index group, Index end, const float* queries, Index width,
                 const std::array<float, tile_queries>& bounds,
                 std::array<std::array<Flags, 2>, tile_queries>& near) {
  for (; group < end; ++group) {
    const float* x = rows[group];
    const float* q = queries;
    Tile sums{};
    for (const float* last = x + tile_rows * width; x != last; x += tile_rows, q += tile_queries) {
      for (Index a = 0; a < tile_queries; ++a) {
        sums[a][0] += four_at(x) * q[a];
        sums[a][1] += four_at(x + 4) * q[a];
      }
    }
    Flags any{};
    for (Index a = 0; a < tile_queries; ++a) {
      for (Index half = 0; half < 2; ++half)
        any |= near[a][half] = ~(four_at(x + 4 * half) - sums[a][half] > bounds[a] - q[a]);
    }
    const auto halves = std::bit_cast<std::array<std::uint64_t, 2>>(any);
    if ((halves[0] | halves[1]) != 0) break;
  }
  return group;
}

/// Offers up to four queries those rows, of the groups from `start` to `end`, that floats cannot
/// rule out.
void offer_rows(const Neighbours& model, const Packed& rows, Index start, Index end,
                const float* packed, const double* queries, std::span<Nearest> nearest) {
  const Index width = model.weights.size();
  for (Index group = start; group < end; ++group) {
    std::array<float, tile_queries> bounds{-1e30F, -1e30F, -1e30F, -1e30F};
    for (size_t a = 0; a < nearest.size(); ++a) bounds[a] = bound_of(nearest[a].reach());
    std::array<std::array<Flags, 2>, tile_queries> near{};
    group = next_doubt(rows, group, end, packed, width, bounds, near);
    for (Index i = 0; group < end && i < std::ssize(nearest) * tile_rows; ++i) {
      const Index a = i / tile_rows;
      const auto row = static_cast<int>(group * tile_rows + i % tile_rows);
      if (near[a][i / 4 % 2][i % 4] != 0 && row < model.size())
        nearest[a].offer(row, model.between(queries + a * width, model.point(row)));
    }
  }
}

}  // namespace

void search_screened(const Neighbours& model, const Matrix& queries,
                     const std::function<void(Index query, const Neighbourhood&)>& use) {
  const Index width = model.weights.size();
  const Vector centre = model.points.reshaped(width, model.size()).rowwise().mean();
  const Packed rows(model, centre, model.points.data(), model.size(), tile_rows);
  const Index groups = (model.size() + tile_rows - 1) / tile_rows;
  // A batch of queries goes over a stretch of the rows while that is in the cache.
  constexpr Index batch = 64;
  const Index stretch = 1 + 8000 / width;
  std::vector<Nearest> nearest(batch, Nearest(model));
  Neighbourhood found;
  for (Index first = 0; first < queries.cols(); first += batch) {
    const Stage stage(static_cast<double>(first), static_cast<double>(queries.cols()));
    const Index count = std::min(batch, queries.cols() - first);
    const Packed asked(model, centre, queries.col(first).data(), count, tile_queries);
    for (Index start = 0; start < groups; start += stretch) {
      for (Index four = 0; four < count; four += tile_queries) {
        offer_rows(model, rows, start, std::min(start + stretch, groups),
                   asked[four / tile_queries], queries.col(first + four).data(),
                   std::span(nearest).subspan(four, std::min(tile_queries, count - four)));
      }
    }
    for (Index i = 0; i < count; ++i) {
      nearest[i].finish(found);
      use(first + i, found);
    }
  }
}

}  // namespace chalkline::tuned
