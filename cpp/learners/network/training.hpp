#pragma once

#include <algorithm>
#include <optional>

#include "learners/network/backpropagation.hpp"
#include "optimize/batches.hpp"
#include "optimize/objective.hpp"
#include "optimize/steps.hpp"

namespace chalkline {

struct TrainingOptions {
  Optimizer optimizer = Optimizer::Adam;
  double rate = 0.01;
  /// 0 for all the rows.
  double batch = 32;
  /// Add ½λ Σ θ² and λ Σ |θ| to the mean loss, for the weights but not the biases.
  double ridge = 0;
  double lasso = 0;
};

/// Rows as a network takes them: a column of scaled inputs for each, and its class or scaled
/// target.
struct Examples {
  Matrix x;
  Vector y;
};

/// Calls `visit(first, outputs)` for a few columns of `x` at a time.
template <class Visit>
void forward_in_blocks(const Layers& layers, const Vector& theta, const Matrix& x,
                       const Visit& visit) {
  constexpr Index block = 128;
  for (Index first = 0; first < x.cols(); first += block)
    visit(first, forward(layers, theta, x.middleCols(first, std::min(block, x.cols() - first))));
}

/// Without any penalty.
double mean_loss(const Layers& layers, const Vector& theta, const Examples& examples);

/// The mean loss with its penalties. The layers and the examples must outlive it.
class NetworkLoss final : public Objective {
 public:
  NetworkLoss(const Layers& layers, const Examples& examples, const TrainingOptions& options);

  [[nodiscard]] Index parameters() const override { return layers_.weights(); }
  [[nodiscard]] Index rows() const override { return examples_.y.size(); }
  [[nodiscard]] Evaluation at(const Vector& theta) const override;
  [[nodiscard]] Evaluation on_batch(const Vector& theta, const Indices& batch) const override;

 private:
  const Layers& layers_;
  const Examples& examples_;
  /// For each weight; empty without that penalty.
  Vector ridge_;
  Vector lasso_;
};

/// All that it takes to go on from the end of an epoch.
struct Training {
  Vector weights;
  StepMemory memory;
  Draws draws;
  int epochs = 0;
  /// The next epoch's loss was too large to go on with.
  bool diverged = false;
};

/// Random weights, in Glorot's range for each layer.
Training untrained(const Layers& layers, const Vector& y, double seed);

/// One pass over the rows. Gives the mean of the batches' losses, unless it diverges.
std::optional<double> train_epoch(const Objective& loss, const TrainingOptions& options,
                                  Training& training);

}  // namespace chalkline
