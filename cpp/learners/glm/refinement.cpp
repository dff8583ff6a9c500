#include "learners/glm/refinement.hpp"

#include <cmath>

namespace chalkline {
namespace {

bool is_small(const Reduced& reduced) { return reduced.z.rows() * reduced.z.cols() <= 2000; }

bool worth_refining(const Reduced& reduced, const Matrix& inverse, const Solution& plain,
                    const Vector& y) {
  // The usual first-order bound for least squares, coefficient by coefficient.
  const Matrix& r = reduced.system.r;
  const auto p = static_cast<double>(r.cols());
  const double condition = r.norm() * inverse.norm() / p;
  const double sensitivity = reduced.used == Factorization::Qr ? 1 : condition;
  const double noise =
      epsilon * (sensitivity * y.stableNorm() + condition * plain.residuals.stableNorm());
  const Array theta = to_design_columns(reduced.basis, plain.gamma);
  return (noise * row_lengths(reduced.basis, inverse).array() > 1e-10 * theta.abs()).any();
}

Vector fitted_by(const Reduced& reduced, const Vector& gamma) {
  Vector fitted = reduced.z.times(gamma);
  if (reduced.root_weights.size() > 0) fitted.array() *= reduced.root_weights.array();
  return fitted;
}

/// Sets the residuals y − Z·γ, and returns Zᵀ times them, which is 0 at the solution.
Vector imbalance(const Frame& frame, const Reduced& reduced, const Vector& y, Solution& solution) {
  const auto p = std::ssize(solution.gamma);
  DoubleDoubleVector total(p);
  for (Index i = 0; i < y.size(); ++i) {
    DoubleDoubleVector row = reduced.basis.wide_row(frame, i);
    if (reduced.root_weights.size() > 0) {
      for (DoubleDouble& entry : row) entry = entry * reduced.root_weights[i];
    }
    const DoubleDouble residual = y[i] - dot(row, solution.gamma.data());
    for (Index j = 0; j < p; ++j) total[j] = total[j] + row[j] * residual;
    solution.residuals[i] = residual.high;
  }
  return rounded(total);
}

}  // namespace

Solution refined_solution(const Frame& frame, const Reduced& reduced, const Vector& y) {
  const Vector gamma = reduced.system.solve();
  Solution best{widened(gamma), y - fitted_by(reduced, gamma)};
  const Matrix inverse = reduced.system.inverse();
  if (!is_small(reduced) && !worth_refining(reduced, inverse, best, y)) return best;

  // A correction leaves about ε·κ² of the error, where κ is the condition number.
  const bool one_is_enough =
      !is_small(reduced) && epsilon * std::pow(reduced.system.r.norm() * inverse.norm(), 2) < 1e-6;
  const auto r = reduced.system.r.triangularView<Eigen::Upper>();
  const double size = y.stableNorm();
  Solution trial = best;
  // A correction is kept only if it makes the next one smaller.
  for (double allowed = 1e-6 * size; allowed > 1e-28 * size;) {
    const Vector shift = r.transpose().solve(imbalance(frame, reduced, y, trial));
    if (!(shift.stableNorm() < allowed)) break;
    allowed = shift.stableNorm() / 10;
    best = trial;
    const Vector correction = r.solve(shift);
    for (Index j = 0; j < correction.size(); ++j) trial.gamma[j] = trial.gamma[j] + correction[j];
    if (one_is_enough) return {trial.gamma, trial.residuals - fitted_by(reduced, correction)};
  }
  return best;
}

DoubleDoubleVector widened(const Vector& values) { return {values.begin(), values.end()}; }

Vector rounded(const DoubleDoubleVector& values) {
  return Vector::NullaryExpr(std::ssize(values), [&](Index i) { return values[i].high; });
}

bool cancels_in_doubles(const DoubleDoubleVector& gamma) {
  return rounded(gamma).cwiseAbs().maxCoeff() > 1e8;
}

Vector to_design_columns(const Basis& basis, const DoubleDoubleVector& gamma) {
  const std::vector<DoubleDoubleVector> change = basis.change_of_basis();
  DoubleDoubleVector theta(gamma.size());
  for (size_t j = 0; j < gamma.size(); ++j) {
    for (size_t i = 0; i < gamma.size(); ++i) {
      if (change[j][i].high != 0) theta[i] = theta[i] + change[j][i] * gamma[j];
    }
  }
  return rounded(theta);
}

Vector row_lengths(const Basis& basis, const Matrix& root) {
  const std::vector<DoubleDoubleVector> columns = basis.change_of_basis();
  // T is nearly all zeros, and rows are quicker to add as columns.
  const Matrix rows = root.transpose();
  Matrix product = Matrix::Zero(rows.rows(), rows.cols());
  for (Index j = 0; j < rows.cols(); ++j) {
    for (Index i = 0; i < rows.cols(); ++i) {
      if (columns[j][i].high != 0) product.col(i) += columns[j][i].high * rows.col(j);
    }
  }
  return Vector::NullaryExpr(product.cols(), [&](Index i) {
    return root_mean_square(product.col(i)) * std::sqrt(product.rows());
  });
}

}  // namespace chalkline
