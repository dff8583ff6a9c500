#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <vector>

#include "core/types.hpp"

namespace chalkline {

enum class Distance : std::uint8_t { Euclidean, Manhattan, Chebyshev };

struct Neighbour {
  int row = 0;
  double distance = 0;
  /// Its votes: one for each row that it stands for, or a share of that in a tie at the k-th
  /// distance.
  double weight = 1;
};

using Neighbourhood = std::vector<Neighbour>;

/// Distances this close count as tied: 5.1 − 5.0 and 5.0 − 4.9 differ in doubles.
inline constexpr double tie_margin = 1 + 1e-11;

/// A nearest-neighbour model, which is just its training rows.
struct Neighbours {
  /// Each training row's features in turn.
  Vector points;
  /// What a difference in each feature is multiplied by.
  Vector weights;
  /// What distances have been divided by, so that their squares can be held.
  double unit = 1;
  Vector targets;
  /// 0 for a regression.
  int classes = 0;
  int k = 1;
  Distance distance = Distance::Euclidean;
  /// Of a `merged` model: how many training rows each of its rows stands for.
  Indices counts;

  [[nodiscard]] int size() const { return static_cast<int>(targets.size()); }
  [[nodiscard]] const double* point(Index row) const {
    return points.data() + row * weights.size();
  }

  [[nodiscard]] double between(const double* a, const double* b) const {
    const auto gap = [&](Index j) { return std::abs(a[j] - b[j]) * weights[j]; };
    double total = 0;
    switch (distance) {
      case Distance::Euclidean:
        for (Index j = 0; j < weights.size(); ++j) total += gap(j) * gap(j);
        return std::sqrt(total);
      case Distance::Manhattan:
        for (Index j = 0; j < weights.size(); ++j) total += gap(j);
        return total;
      case Distance::Chebyshev: break;
    }
    for (Index j = 0; j < weights.size(); ++j) total = std::max(total, gap(j));
    return total;
  }

  /// With each set of rows that are alike in features and class as one row. A number is then their
  /// mean.
  [[nodiscard]] Neighbours merged() const;

  /// The plain search: measures the distance to every row.
  [[nodiscard]] Neighbourhood scan(const double* query) const;
};

/// Nearest first; among equals, by row.
inline bool comes_before(const Neighbour& a, const Neighbour& b) {
  return a.distance != b.distance ? a.distance < b.distance : a.row < b.row;
}

/// `sorted` holds the k nearest rows and any that tie with the k-th. Those tied share the remaining
/// weight equally, so the order of the rows does not matter.
void share_ties(Neighbourhood& sorted, int k);

/// The nearest rows among those that have been offered so far, in order.
class Nearest {
 public:
  explicit Nearest(const Neighbours& model) : model_(&model) {}

  /// No row farther than this can be a neighbour.
  [[nodiscard]] double reach() const { return reach_; }
  void offer(int row, double distance) {
    if (!(distance > reach_)) admit(row, distance);
  }
  /// Puts the neighbours in `found`, and begins again.
  void finish(Neighbourhood& found);

 private:
  void admit(int row, double distance);

  const Neighbours* model_;
  Neighbourhood found_;
  double reach_ = infinity;
};

}  // namespace chalkline
