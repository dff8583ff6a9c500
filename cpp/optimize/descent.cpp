#include "optimize/descent.hpp"

#include <Eigen/Eigenvalues>
#include <algorithm>
#include <cmath>
#include <optional>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "optimize/batches.hpp"

namespace chalkline {
namespace {

Vector checked_start(const Objective& objective, const DescentOptions& options) {
  check_rate(options.rate);
  require_whole(options.steps, "steps", 0);
  limits::descent_steps.enforce(options.steps, "The descent asks for");
  if (options.start.size() == 0) return Vector::Zero(objective.parameters());
  if (options.start.size() != objective.parameters() || !options.start.allFinite()) {
    throw InputError("option", "“start” needs " + std::to_string(objective.parameters()) +
                                   " finite numbers, one for each coefficient.");
  }
  return options.start;
}

bool is_finite(const Evaluation& here) {
  return std::isfinite(here.loss) && here.gradient.allFinite();
}

/// Watches a descent and says when, and why, it should end.
class StoppingRule {
 public:
  StoppingRule(const Objective& objective, const DescentOptions& options, const Evaluation& first)
      : flat_(options.tolerance * objective.gradient_scale()),
        most_steps_(options.steps),
        ceiling_(options.blow_up * first.loss),
        noise_(1e-12 * first.loss),
        first_loss_(first.loss),
        last_loss_(first.loss),
        is_plain_(is_plain(objective, options)) {
    if (!is_finite(first)) {
      throw InputError("not-finite", "The loss at “start” is too large to hold. Start nearer 0.");
    }
  }

  std::optional<Stop> verdict(int step, const Evaluation& here) {
    if (here.loss > std::exchange(last_loss_, here.loss) + noise_) last_rise_ = step;
    if ((here.gradient.array().abs() <= flat_).all()) return Stop::Converged;
    if (here.loss > ceiling_) return Stop::Diverged;
    if (step + 1 == most_steps_) last_gradient_ = here.gradient;
    if (step < most_steps_) return std::nullopt;
    const bool rose_lately = last_rise_ > step - std::max(1, step / 4);
    if (here.loss > first_loss_ + noise_) return Stop::Unstable;
    if (rose_lately) return is_plain_ ? Stop::Unstable : Stop::Wandering;
    return is_plain_ && step > 0 && here.gradient.dot(last_gradient_) < 0 ? Stop::Bouncing
                                                                          : Stop::StepLimit;
  }

 private:
  Array flat_;
  double most_steps_;
  double ceiling_;
  double noise_;
  double first_loss_;
  double last_loss_;
  bool is_plain_;
  Vector last_gradient_;
  int last_rise_ = -1;
};

}  // namespace

bool is_plain(const Objective& objective, const DescentOptions& options) {
  return options.optimizer == Optimizer::Sgd &&
         (options.batch == 0 || options.batch >= static_cast<double>(objective.rows()));
}

Descent descend(const Objective& objective, const DescentOptions& options) {
  Vector theta = checked_start(objective, options);
  Evaluation here = objective.at(theta);
  const Draws draws = Draws::from_seed(options.seed);
  Batches batches(objective.rows(), options.batch, draws);
  StepMemory memory = StepMemory::blank(theta.size());
  StoppingRule rule(objective, options, here);
  PathRecorder path;
  const auto ended = [&](Stop stop, int step) -> Descent {
    return {stop, step, theta, path.finish(), static_cast<int>(batches.per_epoch()), draws.state};
  };
  for (int step = 0;; ++step) {
    path.record(step, theta, here);
    if (const auto stop = rule.verdict(step, here)) return ended(*stop, step);
    if (batches.per_epoch() > 1) here = objective.on_batch(theta, batches.next());
    Vector next = theta;

    take_step(options.optimizer, options.rate, here.gradient, memory, next);

    here = objective.at(next);
    if (!is_finite(here)) return ended(Stop::Diverged, step);
    theta = std::move(next);
  }
}

double largest_curvature(const Matrix& hessian) {
  return Eigen::SelfAdjointEigenSolver<Matrix>(hessian, Eigen::EigenvaluesOnly)
      .eigenvalues()
      .maxCoeff();
}

}  // namespace chalkline
