#include "learners/logistic/precise_newton.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "core/limits.hpp"
#include "learners/glm/refinement.hpp"
#include "learners/logistic/separation.hpp"
#include "numeric/tuned/householder.hpp"
#include "optimize/softmax.hpp"

namespace chalkline {
namespace {

/// The scores of each row's own class, and then of its rivals.
Matrix own_first(const Matrix& margins) {
  Matrix scores(margins.rows(), margins.cols() + 1);
  scores << Vector::Zero(margins.rows()), -margins;
  return scores;
}

double loss_at(const Matrix& margins) {
  return softmax_losses(own_first(margins), Vector::Zero(margins.rows())).sum();
}

/// Each rival's probability, which is also how fast the loss falls as its margin widens.
Matrix rival_chances(const Matrix& margins) {
  return softmax(own_first(margins)).rightCols(margins.cols());
}

/// All of a step if that lowers the loss; otherwise as far as the loss falls. Halving would not
/// do: a far row's margin can pass from certain to certainly wrong in a billionth of the step.
double share_to_take(const Matrix& margins, const Matrix& change) {
  if (loss_at(margins + change) <= loss_at(margins) * (1 + 1e-12)) return 1;
  const auto is_falling = [&](double share) {
    return rival_chances(margins + share * change).cwiseProduct(change).sum() > 0;
  };
  double share = 0.5;
  while (share > 1e-40 && !is_falling(share)) share /= 2;
  double more = share / 2;
  for (int halvings = 0; halvings < 30; ++halvings, more /= 2) {
    if (is_falling(share + more)) share += more;
  }
  return share * (1 - 1e-9);
}

/// Directions in which to move the coefficients, and what each does to the margins.
class Directions {
 public:
  Directions(const ExactMargins& exact, const Matrix& each_class) : exact_(exact) {
    for (Index k = 0; k < exact.rivals; ++k) {
      for (const auto column : each_class.colwise()) {
        DoubleDoubleVector& direction = directions_.emplace_back(column.size() * exact.rivals);
        std::ranges::copy(column, direction.begin() + k * column.size());
      }
    }
    effects_ = exact_.of_each(directions_);
  }

  [[nodiscard]] const Matrix& effects() const { return effects_; }

  /// `start` plus so much of each direction.
  [[nodiscard]] DoubleDoubleVector moved(DoubleDoubleVector start, const Vector& amounts) const {
    start.resize(directions_.size());
    for (Index j = 0; j < amounts.size(); ++j) {
      for (size_t i = 0; i < start.size(); ++i)
        start[i] = start[i] + directions_[j][i] * amounts[j];
    }
    return start;
  }

  /// A direction for each column.
  [[nodiscard]] std::vector<DoubleDoubleVector> mixed(const Matrix& amounts) const {
    std::vector<DoubleDoubleVector> all;
    for (const auto column : amounts.colwise()) all.push_back(moved({}, column));
    return all;
  }

  /// R⁻¹, with RᵀR the Hessian along the directions, which are renewed until R is well conditioned.
  std::optional<Matrix> inverse_root(const Matrix& margins) {
    for (int tries = 0; tries < 5; ++tries) {
      const TriangularSystem root{tuned::qr_root(weighted(margins), Matrix(effects_.rows(), 0))};
      Matrix inverse = root.inverse();
      if (!inverse.allFinite()) break;
      if (root.r.cwiseAbs().maxCoeff() * inverse.cwiseAbs().maxCoeff() < 1e4) return inverse;
      directions_ = mixed(inverse);
      effects_ = exact_.of_each(directions_);
    }
    return std::nullopt;
  }

 private:
  /// A row's Hessian in its margins is diag(q) − qqᵀ, for the rivals' chances q. This multiplies
  /// by a square root of that, which for two classes is √(p(1 − p)).
  [[nodiscard]] Matrix weighted(const Matrix& margins) const {
    const Index n = margins.rows();
    const Matrix chances = softmax(own_first(margins));
    Matrix mean = Matrix::Zero(n, effects_.cols());
    for (Index k = 0; k < exact_.rivals; ++k)
      mean += chances.col(k + 1).asDiagonal() * effects_.middleRows(k * n, n);
    mean.array().colwise() /= 1 + chances.col(0).array().sqrt();
    Matrix rows(effects_.rows(), effects_.cols());
    for (Index k = 0; k < exact_.rivals; ++k) {
      rows.middleRows(k * n, n) =
          chances.col(k + 1).cwiseSqrt().asDiagonal() * (effects_.middleRows(k * n, n) - mean);
    }
    return rows;
  }

  const ExactMargins& exact_;
  std::vector<DoubleDoubleVector> directions_;
  Matrix effects_;
};

/// Whether the rounding of even 32 digits could have made up this maximum.
bool is_doubtful(const std::vector<DoubleDoubleVector>& covariance_root, const Matrix& effects,
                 const Matrix& margins) {
  double rounding = 0;
  for (const DoubleDoubleVector& column : covariance_root)
    rounding = std::max(rounding, 1e-31 * rounded(column).cwiseAbs().maxCoeff());
  return (rounding * effects.rowwise().norm().array() > margins.reshaped().array().abs().max(1))
      .any();
}

Matrix standard_errors(const Basis& basis, const std::vector<DoubleDoubleVector>& covariance_root,
                       Index rivals) {
  const auto size = std::ssize(basis.columns);
  Matrix root(size * rivals, covariance_root.size());
  for (Index j = 0; j < root.cols(); ++j) {
    for (Index k = 0; k < rivals; ++k) {
      const auto first = covariance_root[j].begin() + k * size;
      root.col(j).segment(k * size, size) = to_design_columns(basis, {first, first + size});
    }
  }
  return root.rowwise().stableNorm().reshaped(size, rivals);
}

}  // namespace

void search_precisely(const ExactMargins& exact, const Matrix& orthogonalizer, Estimate& estimate) {
  DoubleDoubleVector& gamma = estimate.gamma;
  const auto parameters = static_cast<double>(gamma.size());
  const double cells = static_cast<double>(exact.frame.size() * exact.rivals) * parameters;
  const double most_steps = std::min(1000.0, 2e10 / (cells * parameters));
  if (cells > limits::cells.most / 2 || most_steps < 50) return;

  Matrix margins = exact.of(gamma);
  const bool is_nearby =
      estimate.outcome == Estimate::Outcome::Found && loss_at(margins) < loss_at(0 * margins);
  if (!is_nearby) {
    gamma.assign(gamma.size(), 0);
    margins.setZero();
  }
  estimate.outcome = Estimate::Outcome::Unsettled;
  estimate.standard_errors.resize(0, 0);
  Directions directions(exact, orthogonalizer);
  SeparationCheck check(exact);
  SeparationWatch watch(Array::Constant(margins.size(), certain_margin({})));
  for (int steps = 0; steps < most_steps; ++steps) {
    const std::optional<Matrix> root = directions.inverse_root(margins);
    if (!root) return;
    if (watch.converged()) {
      const std::vector<DoubleDoubleVector> covariance_root = directions.mixed(*root);
      if (is_doubtful(covariance_root, directions.effects() * *root, margins)) return;
      estimate.standard_errors = standard_errors(exact.basis, covariance_root, exact.rivals);
      estimate.error_root.resize(std::ssize(gamma), std::ssize(covariance_root));
      for (Index j = 0; j < estimate.error_root.cols(); ++j)
        estimate.error_root.col(j) = rounded(covariance_root[j]);
      estimate.outcome = Estimate::Outcome::Found;
      return;
    }
    const Vector downhill = directions.effects().transpose() * rival_chances(margins).reshaped();
    const Vector step = *root * (root->transpose() * downhill);
    const Vector change = directions.effects() * step;
    const bool is_last =
        watch.is_last(margins.reshaped(), change, [&](double of_gamma, double of_step) {
          DoubleDoubleVector part = gamma;
          for (DoubleDouble& each : part) each = each * of_gamma;
          return check.separates(directions.moved(part, of_step * step));
        });
    if (watch.separated()) {
      estimate.outcome = Estimate::Outcome::Separated;
      if (is_last) return;
    }
    const Matrix widening = change.reshaped(margins.rows(), margins.cols());
    const double share = share_to_take(margins, widening);
    gamma = directions.moved(gamma, share * step);
    margins = share == 1 ? margins + widening : exact.of(gamma);
  }
}

}  // namespace chalkline
