#pragma once

#include <functional>
#include <utility>

#include "learners/svm/kernel.hpp"

namespace chalkline {

/// The dual problem, for f(x) = Σ wᵢ K(xᵢ, x) + b, where wᵢ = yᵢαᵢ and 0 ≤ αᵢ ≤ C.
struct Dual {
  Array weights;
  /// The ends of each weight's range: 0 and C for y = 1, or −C and 0 for y = −1.
  Array lowest;
  Array highest;
  /// yᵢ − Σ wⱼ K(xⱼ, xᵢ): the b that would put row i on its margin. At the optimum, no row whose
  /// weight can rise wants a larger b than any whose weight can fall.
  Array wanted;

  /// All weights 0, for y of ±1.
  static Dual start(const Array& y, double cost);
  /// For a regression, with each row twice: first as one that f may be more than ε below, and then
  /// as one that it may be more than ε above.
  static Dual start_around(const Array& y, double epsilon, double cost);
  [[nodiscard]] bool can_rise(Index i) const { return weights[i] < highest[i]; }
  [[nodiscard]] bool can_fall(Index i) const { return weights[i] > lowest[i]; }
  /// The largest b wanted by a row that can rise, and the least by one that can fall.
  [[nodiscard]] std::pair<double, double> extremes() const;
  /// How far from optimal it is: the first of those less the second.
  [[nodiscard]] double gap() const;
  [[nodiscard]] double bias() const;
};

/// Moves as much weight from row j to row i as does good, given their kernel values with every row.
void move_weight(Dual& dual, Index i, Index j, const Array& with_i, const Array& with_j);

/// K(xᵢ, row) for every row.
using KernelColumn = std::function<Array(Index i)>;

/// Platt's sequential minimal optimisation: moves weight from one row to another, until the gap is
/// within `tolerance`. Gives the number of moves.
int smo(const KernelColumn& kernel, const Array& diagonal, Dual& dual, double tolerance,
        int most_moves);

}  // namespace chalkline
