#include "optimize/quasi_newton.hpp"

#include <algorithm>
#include <ranges>
#include <utility>
#include <vector>

#include "optimize/newton.hpp"

namespace chalkline {
namespace {

/// A step, and what it did to the gradient.
struct Change {
  Vector step;
  Vector gradient;
};

/// L-BFGS's two loops, around the Newton step that R gives.
Vector corrected_step(const Matrix& root, const std::vector<Change>& changes, Vector gradient) {
  std::vector<double> shares;
  for (const auto& [s, y] : std::views::reverse(changes))
    gradient -= shares.emplace_back(s.dot(gradient) / s.dot(y)) * y;
  Vector step = newton_step(root, gradient);
  for (const auto& [s, y] : changes) {
    step -= (shares.back() + y.dot(step) / s.dot(y)) * s;
    shares.pop_back();
  }
  return step;
}

}  // namespace

bool is_large(Index rows, Index parameters) {
  return static_cast<double>(rows) * static_cast<double>(parameters) >= 10'000;
}

Approach quasi_newton(const TwiceDifferentiable& objective, Approach from, const Aim& aim) {
  auto& [theta, root, here, has_arrived] = from;
  has_arrived = false;
  here = objective.at(theta);
  std::vector<Change> changes;
  bool is_stale = root.size() == 0;
  double last_gain = infinity;
  // Steps that each take much off the loss are not counted: they cannot go on for long.
  for (int slow_steps = 0; slow_steps < 50 && here.loss > std::max(aim.enough, 1e-100);) {
    if (is_stale) {
      std::optional<Matrix> fresh = cholesky_root(objective.sketched_hessian(theta), 1e-6);
      if (!fresh) break;
      root = std::move(*fresh);
      changes.clear();
    }
    Vector step = corrected_step(root, changes, here.gradient);
    const double gain = -step.dot(here.gradient);
    if (!(gain >= 0) || gain == infinity) break;
    has_arrived = gain <= aim.tolerance * aim.tolerance * (1e-4 + (root * theta).squaredNorm());
    if (has_arrived) break;
    const Evaluation before = here;
    descend_along(objective, step, theta, here);
    if (step.dot(here.gradient - before.gradient) > 0)
      changes.push_back({step, here.gradient - before.gradient});
    const bool has_gone_far = before.loss - here.loss > 0.03 * here.loss;
    is_stale = has_gone_far || (changes.size() >= 6 && gain > last_gain / 1.5);
    slow_steps += has_gone_far ? 0 : 1;
    last_gain = gain;
  }
  return from;
}

std::optional<Vector> minimize(const TwiceDifferentiable& objective) {
  Approach near{Vector::Zero(objective.parameters())};
  if (is_large(objective.rows(), objective.parameters()) && !objective.is_quadratic())
    near = quasi_newton(objective, near, {1e-12});
  if (near.has_arrived) return near.theta;
  const Newton run = newton(objective, near.theta);
  return run.iterations > 0 ? std::optional(run.theta) : std::nullopt;
}

}  // namespace chalkline
