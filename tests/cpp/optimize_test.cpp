#include <catch2/generators/catch_generators.hpp>

#include "helpers.hpp"
#include "landscape/landscape.hpp"
#include "landscape/valleys.hpp"
#include "optimize/losses.hpp"
#include "optimize/softmax.hpp"

using namespace chalkline;
using namespace chalkline::test;

namespace {

const Matrix x{{1, 1}, {1, 2}, {1, 3}, {1, 4}};
const Vector y{{2, 3, 5, 4}};
const Vector yes{{0, 1, 0, 1}};

Table four_points() { return table_of({{"x", x.col(1)}, {"y", y}, {"yes", yes}}); }

}  // namespace

TEST_CASE("gradients and Hessians agree with finite differences") {
  const Vector theta = GENERATE(Vector{{0.3, -0.7}}, Vector{{-1.2, 0.9}}, Vector{{4, 2.5}});
  const LogLoss log_loss(x, yes);
  check_derivatives(SquaredError(x, y), theta);
  check_derivatives(log_loss, theta);
  check_derivatives(Ridge(log_loss, Vector{{0, 0.4}}), theta);
  check_derivatives(TwoValleys(), theta.head(1));
  check_derivatives(FourValleys(), theta);
}

TEST_CASE("batches of one size average to the whole loss and gradient") {
  const SquaredError squared(x, y);
  const LogLoss log_loss(x, yes);
  const Ridge ridge(log_loss, Vector{{0, 0.4}});
  const SoftmaxLoss softmax(x, yes, Matrix{{0}, {1}}, x);
  const Vector theta{{0.3, -0.7}};
  for (const Objective* each :
       std::vector<const Objective*>{&squared, &log_loss, &ridge, &softmax}) {
    const Evaluation first = each->on_batch(theta, {3, 0});
    const Evaluation second = each->on_batch(theta, {1, 2});
    CHECK(each->rows() == 4);
    CHECK(first.loss != second.loss);
    CHECK_THAT((first.loss + second.loss) / 2, near(each->at(theta).loss));
    CHECK(((first.gradient + second.gradient) / 2).isApprox(each->at(theta).gradient));
  }
}

TEST_CASE("descent needs no Hessian") {
  struct Bowl final : Objective {
    [[nodiscard]] Index parameters() const override { return 1; }
    [[nodiscard]] Evaluation at(const Vector& theta) const override {
      return {std::pow(theta[0] - 3, 2), Vector{{2 * (theta[0] - 3)}}};
    }
  };
  CHECK_THAT(descend(Bowl(), {}).theta[0], near(3));
}

TEST_CASE("the log loss is exact where the probability rounds to 0 or 1") {
  const Array losses = log_losses(Array{{50, -800, 800}}, Array{{1, 1, 0}});
  CHECK_THAT(losses[0], near(std::exp(-50)));
  CHECK(losses[1] == 800);
  CHECK(losses[2] == 800);
}

TEST_CASE("one step of descent, worked by hand") {
  const Descent run = descend(SquaredError(x, y), {.rate = 0.1, .steps = 1});
  CHECK(run.stop == Stop::StepLimit);
  CHECK(run.path.gradient.row(0).isApprox(Matrix{{-3.5, -9.75}}));
  CHECK(run.theta.isApprox(Vector{{0.35, 0.975}}));
  CHECK_THAT(run.path.loss[0], near(54.0 / 8));
}

TEST_CASE("descent converges just below 2 / λmax and diverges just above") {
  const SquaredError loss(x, y);
  const double limit = 2 / largest_curvature(loss.hessian(Vector::Zero(2)));
  const Descent below = descend(loss, {.rate = 0.98 * limit, .steps = 5000});
  CHECK(below.stop == Stop::Converged);
  CHECK(below.theta.isApprox(Vector{{1.5, 0.8}}, 1e-8));
  CHECK(descend(loss, {.rate = 1.001 * limit, .steps = 50}).stop == Stop::Unstable);
  for (const double rate : {1.5 * limit, 1e300}) {
    const Descent above = descend(loss, {.rate = rate});
    CHECK(above.stop == Stop::Diverged);
    CHECK(above.path.loss.allFinite());
  }
}

TEST_CASE("a ravine is not mistaken for convergence") {
  const Matrix wide = x * Vector{{1, 1e12}}.asDiagonal();
  CHECK(descend(SquaredError(wide, y), {.rate = 1e-25, .steps = 200}).stop == Stop::StepLimit);
}

TEST_CASE("a long path is thinned, and keeps its end") {
  const Descent run = descend(TwoValleys(), {.rate = 1e-7, .steps = 10'250});
  CHECK(run.path.step.size() == 10'004);
  CHECK(run.path.step.tail(4) == Vector{{10'000, 10'100, 10'200, 10'250}});
  CHECK(run.path.theta(10'003, 0) == run.theta[0]);
}

TEST_CASE("bad descent options are named") {
  const auto refused = [](const DescentOptions& options) {
    return refusal([&] { descend(TwoValleys(), options); });
  };
  CHECK_THAT(refused({.rate = -1}), ContainsSubstring("rate"));
  CHECK_THAT(refused({.steps = 1.5}), ContainsSubstring("steps"));
  CHECK_THAT(refused({.steps = 2e6}), ContainsSubstring("1,000,000"));
  CHECK_THAT(refused({.start = Vector{{1, 2}}}), ContainsSubstring("start"));
}

TEST_CASE("the start decides which valley is found") {
  const Landscape valleys{.loss = Loss::FourValleys};
  const LossGeometry found = loss_geometry({}, valleys);
  REQUIRE(found.minima.size() == 4);
  for (const Minimum& each : found.minima) {
    const Trajectory taken =
        trajectory({}, valleys, {.rate = found.step_sizes.good, .start = 0.6 * each.theta});
    CHECK(taken.run.theta.isApprox(each.theta, 1e-8));
  }
}

TEST_CASE("a landscape's surface, minimum and step sizes agree with its descents") {
  const bool standardize = GENERATE(true, false);
  const Landscape chosen = GENERATE_COPY(Landscape{Loss::Squared, "y ~ x", standardize},
                                         Landscape{Loss::Log, "yes ~ x", standardize});
  const LossGeometry found = loss_geometry(four_points(), chosen);
  const Trajectory good =
      trajectory(four_points(), chosen, {.rate = found.step_sizes.good, .steps = 4000});
  CHECK(good.run.stop == Stop::Converged);
  CHECK(good.run.theta.isApprox(found.minima[0].theta, 1e-7));
  CHECK(good.coefficients.bottomRows(1).transpose().isApprox(found.minima[0].coefficients, 1e-7));
  CHECK(trajectory(four_points(), chosen, {.rate = found.step_sizes.diverging}).run.stop >
        Stop::StepLimit);

  const Vector& end = good.run.theta;
  const Vector surface = loss_surface(four_points(), chosen, {0, end[0], 3}, {0, end[1], 2});
  CHECK_THAT(surface[0], near(good.run.path.loss[0]));
  CHECK_THAT(surface[5], near(found.minima[0].loss));
  const GradientWork work = gradient_work(four_points(), chosen, Vector::Zero(2));
  CHECK_THAT(work.sums[1] / 4, near(good.run.path.gradient(0, 1)));
}
