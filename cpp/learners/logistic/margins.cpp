#include "learners/logistic/margins.hpp"

#include <algorithm>
#include <cmath>

namespace chalkline {
namespace {

Index rival_of(Index own, Index k) { return k < own ? k : k + 1; }

}  // namespace

Matrix margins_of(const Matrix& scores, const Vector& classes) {
  if (scores.cols() == 1) return (2 * classes.array() - 1) * scores.col(0).array();
  return Matrix::NullaryExpr(scores.rows(), scores.cols(), [&](Index i, Index k) {
    const auto score = [&](Index of) { return of == 0 ? 0 : scores(i, of - 1); };
    const auto own = static_cast<Index>(classes[i]);
    return score(own) - score(rival_of(own, k));
  });
}

Matrix scores_behind(const Matrix& margins, const Vector& classes) {
  Matrix scores = Matrix::Zero(margins.rows(), margins.cols() + 1);
  for (Index i = 0; i < margins.rows(); ++i) {
    for (Index k = 0; k < margins.cols(); ++k)
      scores(i, rival_of(static_cast<Index>(classes[i]), k)) = -margins(i, k);
  }
  return scores;
}

double certain_margin(const Vector& weights) {
  return 20 + std::log(weights.size() > 0 ? std::max(1.0, weights.maxCoeff()) : 1);
}

Matrix ExactMargins::of(const DoubleDoubleVector& gamma) const {
  return of_each({gamma}).reshaped(frame.size(), rivals);
}

Matrix ExactMargins::of_each(const std::vector<DoubleDoubleVector>& gammas) const {
  const Index n = frame.size();
  Matrix margins(n * rivals, gammas.size());
  DoubleDoubleVector scores(rivals + 1);
  for (Index i = 0; i < n; ++i) {
    const DoubleDoubleVector row = basis.wide_row(frame, i);
    const auto own = static_cast<Index>(classes[i]);
    for (Index j = 0; j < margins.cols(); ++j) {
      for (Index k = 0; k < rivals; ++k) scores[k + 1] = dot(row, &gammas[j][k * row.size()]);
      for (Index k = 0; k < rivals; ++k)
        margins(k * n + i, j) = (scores[own] - scores[rival_of(own, k)]).high;
    }
  }
  return margins;
}

}  // namespace chalkline
