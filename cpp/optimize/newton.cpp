#include "optimize/newton.hpp"

#include <cmath>
#include <utility>

namespace chalkline {

Vector newton_step(const Matrix& root, const Vector& gradient) {
  const auto r = root.triangularView<Eigen::Upper>();
  return -r.solve(r.transpose().solve(gradient));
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

    const double no_worse = here.loss + 1e-12 * std::abs(here.loss);
    for (here = objective.at(run.theta + step); !(here.loss <= no_worse);) {
      step /= 2;
      here = objective.at(run.theta + step);
    }
    run.theta += step;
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

bool newton_from_nearby(const TwiceDifferentiable& objective, Vector& theta, Matrix& root) {
  double last_size = infinity;
  for (int iteration = 0; iteration < 30; ++iteration) {
    const Vector gradient = objective.at(theta).gradient;
    const auto size_of_step = [&] { return (root * newton_step(root, gradient)).norm(); };
    const bool is_last = size_of_step() <= 1e-10 * (root * theta).norm() + 1e-13;
    if (is_last || size_of_step() > last_size / 30) {
      std::optional<Matrix> fresh = objective.hessian_root(theta);
      if (!fresh) return false;
      root = std::move(*fresh);
    }
    if (!is_last && !(size_of_step() < last_size)) return false;
    last_size = size_of_step();
    theta += newton_step(root, gradient);
    if (is_last) return true;
  }
  return false;
}

}  // namespace chalkline
