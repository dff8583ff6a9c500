#include "unsupervised/tuned/bounded_k_means.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <span>
#include <utility>

#include "numeric/tuned/lanes.hpp"

namespace chalkline::tuned {
namespace {

struct Nearest {
  int code;
  /// How much farther the second nearest is.
  double lead;
};

/// The centres come in fours. Nothing here branches on a distance, which could not be foreseen.
Nearest nearest_of(const Matrix& centres, const double* point) {
  const Index stride = centres.rows();
  Lanes least = both(infinity);
  Lanes second = least;
  Lanes codes{};
  for (Index first = 0; first < stride; first += 4) {
    std::array<Lanes, 2> squares{};
    const double* centre = centres.data() + first;
    for (Index j = 0; j < centres.cols(); ++j, centre += stride) {
      const std::array gaps{load(centre) - both(point[j]), load(centre + 2) - both(point[j])};
      squares[0] += gaps[0] * gaps[0];
      squares[1] += gaps[1] * gaps[1];
    }
    for (Index half = 0; half < 2; ++half) {
      codes = squares[half] < least ? both(static_cast<double>(first + 2 * half)) : codes;
      second = smaller(second, larger(least, squares[half]));
      least = smaller(least, squares[half]);
    }
  }
  const Lanes swapped{least[1], least[0]};
  const Lanes runner_up =
      smaller(smaller(second, Lanes{second[1], second[0]}), larger(least, swapped));
  const Lanes winners = least <= swapped ? codes + Lanes{0, 1} : both(infinity);
  return {static_cast<int>(smaller(winners, Lanes{winners[1], winners[0]})[0]),
          std::sqrt(runner_up[0]) - std::sqrt(smaller(least, swapped)[0])};
}

}  // namespace

KMeans bounded_k_means(const Matrix& x, const Matrix& across, const Matrix& start, Index few) {
  const Index k = start.rows();
  KMeans run{start, Indices(x.rows(), 0)};
  Matrix sums = Matrix::Zero(x.cols(), k);
  Vector counts = Vector::Zero(k);
  sums.col(0) = x.colwise().sum();
  counts[0] = static_cast<double>(x.rows());
  // For each centre, the most that its points' leads can have shrunk since the start; and for each
  // point, how large that may get before it needs another look.
  Array used = Array::Zero(k);
  Array allowed = Array::Constant(x.rows(), -1);
  Indices due(x.rows());
  Matrix padded = Matrix::Constant((k + 3) / 4 * 4, x.cols(), 1e150);
  Index changes = x.rows();
  for (int round = 0; round < most_k_means_rounds && changes > few; ++round) {
    padded.topRows(k) = run.centres;
    size_t count = 0;
    for (int i = 0; i < x.rows(); ++i) {
      due[count] = i;
      count += allowed[i] <= used[run.codes[i]] ? 1 : 0;
    }
    changes = round > 0 ? 0 : x.rows();
    for (const int i : std::span(due).first(count)) {
      const auto [code, lead] = nearest_of(padded, &across(0, i));
      allowed[i] = used[code] + lead * (1 - 1e-9);
      const int before = std::exchange(run.codes[i], code);
      if (code == before) continue;
      ++changes;
      sums.col(before) -= across.col(i);
      sums.col(code) += across.col(i);
      --counts[before];
      ++counts[code];
    }
    Array moves = Array::Zero(k);
    for (Index c = 0; c < k; ++c) {
      if (counts[c] == 0) continue;
      const Eigen::RowVectorXd mean = sums.col(c) / counts[c];
      moves[c] = (mean - run.centres.row(c)).norm();
      run.centres.row(c) = mean;
    }
    used += moves + moves.maxCoeff();
  }
  run.settled = changes == 0;
  run.within = within_sum_of_squares(x, run.codes, run.centres);
  return run;
}

}  // namespace chalkline::tuned
