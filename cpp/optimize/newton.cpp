#include "optimize/newton.hpp"

#include <cmath>
#include <utility>

namespace chalkline {

Vector newton_step(const Matrix& root, const Vector& gradient) {
  const auto r = root.triangularView<Eigen::Upper>();
  return -r.solve(r.transpose().solve(gradient));
}

void descend_along(const Objective& objective, Vector& step, Vector& theta, Evaluation& here) {
  const double no_worse = here.loss + 1e-12 * std::abs(here.loss);
  for (here = objective.at(theta + step); !(here.loss <= no_worse);) {
    step /= 2;
    here = objective.at(theta + step);
  }
  theta += step;
}

Newton newton(const TwiceDifferentiable& objective, Vector start, const LastStep& is_last) {
  constexpr int most_iterations = 200;
  Newton run{.theta = std::move(start)};
  Evaluation here = objective.at(run.theta);
  while (!run.finished && run.iterations < most_iterations) {
    const std::optional<Matrix> root = objective.hessian_root(run.theta);
    if (!root) break;
    Vector step = newton_step(*root, here.gradient);
    if (!step.allFinite()) break;
    run.finished = is_last(run.theta, step);

    descend_along(objective, step, run.theta, here);
    ++run.iterations;
  }
  return run;
}

Newton newton(const TwiceDifferentiable& objective, Vector start) {
  // The error is squared at each step, so after one this small only rounding is left.
  return newton(objective, std::move(start), [](const Vector& theta, const Vector& step) {
    return step.norm() <= 1e-8 * (1 + theta.norm());
  });
}

}  // namespace chalkline
