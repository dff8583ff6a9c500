#include "learners/svm/tuned/working_sets.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

#include "core/progress.hpp"

namespace chalkline::tuned {
namespace {

/// Those that can rise and want the largest b, and those that can fall and want the least. There
/// is room for all that can do both.
Indices working_set(const Dual& dual) {
  Indices rising;
  Indices falling;
  const auto n = static_cast<int>(dual.weights.size());
  for (int i = 0; i < n; ++i) {
    if (dual.can_rise(i)) rising.push_back(i);
    if (dual.can_fall(i)) falling.push_back(i);
  }
  const size_t free = rising.size() + falling.size() - n;
  const size_t each = std::min<size_t>(free + 16 + n / 128, 1500);
  Indices chosen;
  for (const double side : {1.0, -1.0}) {
    Indices& rows = side > 0 ? rising : falling;
    const auto last = rows.begin() + static_cast<std::ptrdiff_t>(std::min(each, rows.size()));
    std::ranges::nth_element(rows, last, {},
                             [&](int i) { return std::pair(-side * dual.wanted[i], i); });
    chosen.insert(chosen.end(), rows.begin(), last);
  }
  std::ranges::sort(chosen);
  chosen.erase(std::ranges::unique(chosen).begin(), chosen.end());
  return chosen;
}

/// Columns of the kernel matrix. As many as fit are kept, of the rows that are likely to move
/// again.
class Columns {
 public:
  Columns(const KernelRows& rows, const Dual& dual)
      : rows_(rows), dual_(dual), kept_(rows.x().rows()), room_(16'000'000 / rows.x().rows()) {}

  /// The row that each of these weights belongs to.
  [[nodiscard]] Indices rows_of(Indices weights) const {
    for (int& i : weights) i %= static_cast<int>(kept_.size());
    return weights;
  }

  /// Among the chosen rows. A row that moves will need its whole column, so that is worked out now.
  KernelColumn among(const Indices& chosen) {
    if (room_ < std::ssize(chosen)) forget_those_at_ends();
    const KernelRows part(rows_.kernel(), rows_.x()(chosen, Eigen::placeholders::all));
    return [this, &chosen, part](Index i) -> Array {
      Array& column = kept_[chosen[i]];
      if (column.size() == 0) {
        if (room_ == 0 || is_linear()) return part.with(part.x().row(i));
        column = rows_.with(part.x().row(i));
        --room_;
      }
      return Array::NullaryExpr(std::ssize(chosen), [&](Index k) { return column[chosen[k]]; });
    };
  }

  /// The sum of the chosen columns, each times its factor.
  [[nodiscard]] Array combined(const Indices& chosen, const Array& factors) const {
    const Matrix& x = rows_.x();
    if (is_linear())
      return rows_.with(x(chosen, Eigen::placeholders::all).transpose() * factors.matrix());
    Array sum = Array::Zero(x.rows());
    std::vector<std::pair<double, const Array*>> terms;
    for (Index k = 0; k < factors.size(); ++k) {
      if (factors[k] == 0) continue;
      const Array& column = kept_[chosen[k]];
      if (column.size() > 0)
        terms.emplace_back(factors[k], &column);
      else
        sum += factors[k] * rows_.with(x.row(chosen[k]));
    }
    // Those that were kept have left the cache, and four come back from memory almost as fast as
    // one.
    while (terms.size() % 4 != 0) terms.emplace_back(0, terms[0].second);
    for (size_t k = 0; k < terms.size(); k += 4) {
      const auto term = [&](size_t i) { return terms[k + i].first * *terms[k + i].second; };
      sum += (term(0) + term(1)) + (term(2) + term(3));
    }
    return sum;
  }

 private:
  [[nodiscard]] bool is_linear() const { return rows_.kernel().kind == KernelKind::Linear; }

  [[nodiscard]] bool is_free(Index i) const { return dual_.can_rise(i) && dual_.can_fall(i); }

  void forget_those_at_ends() {
    for (Index i = 0; i < std::ssize(kept_); ++i) {
      if (kept_[i].size() == 0 || is_free(i) ||
          is_free(dual_.weights.size() - std::ssize(kept_) + i))
        continue;
      kept_[i].resize(0);
      ++room_;
    }
  }

  const KernelRows& rows_;
  const Dual& dual_;
  std::vector<Array> kept_;
  Index room_;
};

}  // namespace

void solve_by_working_sets(const KernelRows& rows, Dual& dual) {
  constexpr double finest_gap = 1e-10;
  // Work is counted in rows gone through, and never timed, so that every machine gets the same
  // model.
  const auto n = static_cast<double>(dual.weights.size());
  double allowed = 1e8 + 100 * n * n;
  double work = 0;
  double done = 0;
  Columns columns(rows, dual);
  const Array diagonal = rows.diagonal();
  for (double gap = dual.gap(); gap > finest_gap && work < allowed; gap = dual.gap()) {
    if (gap <= settled_gap) allowed = std::min(allowed, 4e6 + 1.5 * work);
    done = std::max(
        {done, work / allowed, std::min(0.95, std::log(2 / gap) / std::log(2 / settled_gap))});
    const Stage stage(done, 1);
    const Indices chosen = working_set(dual);
    const auto size = static_cast<int>(chosen.size());
    Dual part{dual.weights(chosen), dual.lowest(chosen), dual.highest(chosen), dual.wanted(chosen)};
    const double tolerance = std::max(finest_gap / 2, gap * (gap > settled_gap ? 0.1 : 1e-4));
    const Indices own = columns.rows_of(chosen);
    const int moves = smo(columns.among(own), diagonal(own), part, tolerance, 20 * size);
    const Array changes = part.weights - dual.weights(chosen);
    dual.weights(chosen) = part.weights;
    const Array sum = columns.combined(own, changes);
    for (Index first = 0; first < dual.wanted.size(); first += sum.size())
      dual.wanted.segment(first, sum.size()) -= sum;
    work += (moves + 1.0) * size + n * (10 + static_cast<double>((changes != 0).count()) / 4);
  }
}

}  // namespace chalkline::tuned
