#include "optimize/lasso.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "numeric/tuned/products.hpp"
#include "optimize/newton.hpp"

namespace chalkline {
namespace {

/// Sweeps crawl where columns are nearly alike. But with the signs known the penalty is linear, and
/// one solve finds the minimum. False if a coefficient reaches 0 on the way there, and stops it.
bool solve_for_signs(const Matrix& hessian, const Vector& b, const Vector& lambda, Vector& theta) {
  Indices active;
  for (int j = 0; j < theta.size(); ++j) {
    if (theta[j] != 0) active.push_back(j);
  }
  const Vector now = theta(active);
  Matrix system = hessian(active, active);
  const Vector downhill = b(active) - system * now - lambda(active).cwiseProduct(now.cwiseSign());
  // Keeps it solvable with a column that the others make up.
  system.diagonal() *= 1 + 1e-12;
  const std::optional<Matrix> root = cholesky_root(system);
  if (!root) return true;
  Vector step = newton_step(*root, -downhill);
  // That shortened the step where columns are nearly alike, by too little for a sweep to notice.
  step += newton_step(*root, -1e-12 * system.diagonal().cwiseProduct(step));
  double share = 1;
  Index stopped = -1;
  for (Index k = 0; k < step.size(); ++k) {
    if (lambda[active[k]] == 0 || now[k] * step[k] >= 0 || -now[k] / step[k] >= share) continue;
    share = -now[k] / step[k];
    stopped = active[k];
  }
  theta(active) = now + share * step;
  if (stopped >= 0) theta[stopped] = 0;
  return stopped < 0;
}

}  // namespace

double soft_threshold(double z, double lambda) {
  // Rounding must not bring a feature in, as it would the copy of one that is in already.
  return std::abs(z) <= lambda * (1 + 1e-10) ? 0 : z - std::copysign(lambda, z);
}

bool coordinate_descent(const Matrix& hessian, const Vector& b, const Vector& lambda,
                        Vector& theta) {
  Vector downhill = b - tuned::product(hessian, theta);
  for (int sweep = 1; sweep <= 2000; ++sweep) {
    double largest_change = 0;
    for (Index j = 0; j < theta.size(); ++j) {
      const double curvature = hessian(j, j);
      if (!(curvature > 0)) continue;
      const double best = soft_threshold(downhill[j] + curvature * theta[j], lambda[j]) / curvature;
      const double change = best - std::exchange(theta[j], best);
      if (change == 0) continue;
      downhill -= change * hessian.col(j);
      largest_change = std::max(largest_change, curvature * std::abs(change));
    }
    const Array sizes = b.array().abs() + (hessian.diagonal().array() * theta.array()).abs();
    if (largest_change <= 1e-12 * sizes.maxCoeff()) return true;
    if (sweep % 16 != 0) continue;
    for (int tries = 0; tries < 10 && !solve_for_signs(hessian, b, lambda, theta);) ++tries;
    downhill = b - tuned::product(hessian, theta);
  }
  return false;
}

Lasso::Lasso(const TwiceDifferentiable& loss)
    : loss_(loss),
      theta_(Vector::Zero(loss.parameters())),
      here_(loss.at(theta_)),
      hessian_(loss.hessian(theta_)) {}

void Lasso::move_to(const Vector& theta) {
  // A quadratic loss is its own approximation, so its rows need never be read again.
  if (loss_.is_quadratic())
    here_.gradient += tuned::product(hessian_, theta - theta_);
  else
    here_ = loss_.at(theta);
  theta_ = theta;
}

bool Lasso::solve(const Vector& lambda, const Vector& rho) {
  const auto penalty = [&](const Vector& theta) {
    return (theta.array() == 0).select(0, lambda.array() * theta.array().abs()).sum() +
           rho.dot(theta.cwiseAbs2()) / 2;
  };
  double last_size = infinity;
  int solves = 0;
  for (int iteration = 0; iteration < 200; ++iteration) {
    Vector next = theta_;
    Matrix curvature = hessian_;
    curvature.diagonal() += rho;
    const Vector b = tuned::product(hessian_, theta_) - here_.gradient;
    const bool settled = coordinate_descent(curvature, b, lambda, next);
    if (loss_.is_quadratic()) {
      move_to(next);
      return settled;
    }
    const double small = 1e-10 * (1 + theta_.lpNorm<Eigen::Infinity>());
    // Sweeps can stall short of the minimum. Solving is not repeated for ever, as it may chase
    // rounding.
    if ((next - theta_).lpNorm<Eigen::Infinity>() <= small && solves++ < 4)
      solve_for_signs(curvature, b, lambda, next);
    const double size = (next - theta_).lpNorm<Eigen::Infinity>();
    const double no_worse =
        here_.loss + penalty(theta_) + 1e-12 * (std::abs(here_.loss) + penalty(theta_));
    Evaluation there = loss_.at(next);
    if (size <= small) {
      theta_ = next;
      here_ = there;
      return settled;
    }
    int halvings = 0;
    for (; !(there.loss + penalty(next) <= no_worse) && halvings < 60; ++halvings) {
      next = (next + theta_) / 2;
      there = loss_.at(next);
    }
    theta_ = next;
    here_ = there;
    // An old Hessian serves for as long as the steps shrink fast, since a gradient costs much less.
    if (halvings > 0 || size > last_size / 5) hessian_ = loss_.hessian(theta_);
    last_size = size;
  }
  return false;
}

Shrinkage shrinkage(double z, double lasso, double ridge, const Vector& values) {
  const auto best_for = [=](double start) { return soft_threshold(start, lasso) / (1 + ridge); };
  const auto loss_at = [=](double theta) {
    return (theta - z) * (theta - z) / 2 + lasso * std::abs(theta) + ridge * theta * theta / 2;
  };
  return {best_for(z), values.unaryExpr(best_for), values.unaryExpr(loss_at), loss_at(best_for(z))};
}

}  // namespace chalkline
