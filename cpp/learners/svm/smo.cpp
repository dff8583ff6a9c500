// Compiled for speed: it runs for each row.

#include "learners/svm/smo.hpp"

#include <algorithm>
#include <vector>

#include "learners/svm/tuned/pairs.hpp"

namespace chalkline {

Dual Dual::start(const Array& y, double cost) {
  return {Array::Zero(y.size()), (cost * y).min(0), (cost * y).max(0), y};
}

Dual Dual::start_around(const Array& y, double epsilon, double cost) {
  Array sides(2 * y.size());
  sides << Array::Ones(y.size()), -Array::Ones(y.size());
  Dual dual = start(sides, cost);
  dual.wanted = y.replicate(2, 1) - epsilon * sides;
  return dual;
}

std::pair<double, double> Dual::extremes() const {
  return {(weights < highest).select(wanted, -infinity).maxCoeff(),
          (weights > lowest).select(wanted, infinity).minCoeff()};
}

double Dual::gap() const {
  const auto [rising, falling] = extremes();
  return rising - falling;
}

double Dual::bias() const {
  const auto [rising, falling] = extremes();
  return (rising + falling) / 2;
}

void move_weight(Dual& dual, Index i, Index j, const Array& with_i, const Array& with_j) {
  // Along this direction the objective is a parabola. Go to its top, or to the end of a range.
  const double curvature = std::max(with_i[i] + with_j[j] - 2 * with_i[j], tuned::least_curvature);
  const double room_above = dual.highest[i] - dual.weights[i];
  const double room_below = dual.weights[j] - dual.lowest[j];
  const double move =
      std::min({(dual.wanted[i] - dual.wanted[j]) / curvature, room_above, room_below});
  dual.weights[i] = move == room_above ? dual.highest[i] : dual.weights[i] + move;
  dual.weights[j] = move == room_below ? dual.lowest[j] : dual.weights[j] - move;
  dual.wanted -= move * (with_i - with_j);
}

int smo(const KernelColumn& kernel, const Array& diagonal, Dual& dual, double tolerance,
        int most_moves) {
  std::vector<Array> columns(diagonal.size());
  const auto column = [&](Index i) -> const Array& {
    if (columns[i].size() == 0) columns[i] = kernel(i);
    return columns[i];
  };
  tuned::Pairs pairs(dual, diagonal);
  for (int moves = 0; moves < most_moves; ++moves) {
    const auto [i, gap] = pairs.most_wanting();
    if (gap <= tolerance) return moves;
    const Index j = pairs.best_partner(i, column(i));

    move_weight(dual, i, j, column(i), column(j));
    pairs.moved(i);
    pairs.moved(j);
  }
  return most_moves;
}

}  // namespace chalkline
