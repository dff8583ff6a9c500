#include <catch2/generators/catch_generators.hpp>

#include "core/random.hpp"
#include "helpers.hpp"
#include "learners/network/training.hpp"
#include "numeric/tuned/small_product.hpp"

namespace chalkline::test {
namespace {

Examples examples_for(int classes, int rows) {
  Vector y = noise_column(rows, 2);
  if (classes > 0) y = (uniform_column(rows, 2).array() * classes).floor();
  return {noise_column(3 * rows, 1).reshaped(3, rows), y};
}

}  // namespace

TEST_CASE("backpropagation gives the slopes that finite differences do") {
  const auto activation =
      GENERATE(Activation::Tanh, Activation::Relu, Activation::Sigmoid, Activation::None);
  const int classes = GENERATE(0, 2, 4);
  Indices sizes = GENERATE(Indices{3}, Indices{3, 9, 2});
  sizes.push_back(classes > 2 ? classes : 1);
  const Layers layers{sizes, activation, classes};
  const Examples examples = examples_for(classes, 131);
  const NetworkLoss loss(layers, examples, {.ridge = 0.1, .lasso = 0.02});
  const Vector theta = untrained(layers, examples.y, 5).weights;
  const Vector gradient = loss.at(theta).gradient;
  for (Index j = 0; j < theta.size(); ++j) {
    const Vector nudge = 1e-6 * Vector::Unit(theta.size(), j);
    CHECK_THAT(gradient[j],
               WithinAbs((loss.at(theta + nudge).loss - loss.at(theta - nudge).loss) / 2e-6, 1e-8));
  }
}

TEST_CASE("an epoch deals every row once, in a new order each time") {
  Batches batches(10, 4, Draws::from_seed(3));
  std::vector<Indices> epochs(2);
  for (Indices& dealt : epochs) {
    for (const size_t size : {4, 4, 2}) {
      const Indices& batch = batches.next();
      CHECK(batch.size() == size);
      dealt.insert(dealt.end(), batch.begin(), batch.end());
    }
    CHECK(std::ranges::is_permutation(dealt, indices_below(10)));
  }
  CHECK(epochs[0] != epochs[1]);
}

TEST_CASE("momentum adds up its gradients, and Adam moves by the step size whatever they are") {
  const auto after_two = [](Optimizer optimizer) {
    StepMemory memory = StepMemory::blank(2);
    Vector theta = Vector::Zero(2);
    for (int step = 0; step < 2; ++step)
      take_step(optimizer, 0.1, Vector{{1, -1000}}, memory, theta);
    return theta;
  };
  CHECK(after_two(Optimizer::Sgd).isApprox(Vector{{-0.2, 200}}));
  CHECK(after_two(Optimizer::Momentum).isApprox(Vector{{-0.29, 290}}));
  CHECK(after_two(Optimizer::Adam).isApprox(Vector{{-0.2, 0.2}}, 1e-7));
}

TEST_CASE("small products are Eigen's") {
  const int rows = GENERATE(1, 2, 11, 16);
  const int inner = GENERATE(0, 5);
  const int columns = GENERATE(1, 6, 7);
  const Matrix a = noise_column(rows * inner, 1).reshaped(rows, inner);
  const Matrix b = noise_column(inner * columns, 2).reshaped(inner, columns);
  CHECK((tuned::times(a, b) - a * b).norm() < 1e-12);
  CHECK((tuned::times_transposed(a, b.transpose()) - a * b).norm() < 1e-12);
}

}  // namespace chalkline::test
