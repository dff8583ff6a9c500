// Compiled for speed: it runs for each row.

#include "learners/network/training.hpp"

#include <cmath>
#include <utility>

#include "core/error.hpp"
#include "optimize/losses.hpp"

namespace chalkline {
namespace {

Vector on_weights(const Layers& layers, double lambda, const std::string& name) {
  require_from_zero(lambda, name);
  if (lambda == 0) return {};
  Vector each = Vector::Constant(layers.weights(), lambda);
  for (Index l = 0; l < layers.depth(); ++l) layers.out_of(l, each).col(0).setZero();
  return each;
}

}  // namespace

double mean_loss(const Layers& layers, const Vector& theta, const Examples& examples) {
  double total = 0;
  forward_in_blocks(layers, theta, examples.x, [&](Index first, const ByLayer& a) {
    total += total_loss(layers, a.back(), examples.y.segment(first, a.back().cols()));
  });
  return total / static_cast<double>(examples.y.size());
}

NetworkLoss::NetworkLoss(const Layers& layers, const Examples& examples,
                         const TrainingOptions& options)
    : layers_(layers),
      examples_(examples),
      ridge_(on_weights(layers, options.ridge, "ridge")),
      lasso_(on_weights(layers, options.lasso, "lasso")) {}

Evaluation NetworkLoss::at(const Vector& theta) const {
  return on_batch(theta, indices_below(rows()));
}

Evaluation NetworkLoss::on_batch(const Vector& theta, const Indices& batch) const {
  Evaluation mean;
  // A large batch goes through in parts, which stay in the cache.
  for (Index first = 0; first < std::ssize(batch); first += 128) {
    Examples part{Matrix(examples_.x.rows(), std::min<Index>(128, std::ssize(batch) - first))};
    part.y.resize(part.x.cols());
    for (Index i = 0; i < part.y.size(); ++i) {
      part.x.col(i) = examples_.x.col(batch[first + i]);
      part.y[i] = examples_.y[batch[first + i]];
    }
    const ByLayer a = forward(layers_, theta, std::move(part.x));
    mean.loss += total_loss(layers_, a.back(), part.y);
    Vector gradient = backward(layers_, theta, a, part.y).gradient;
    if (first == 0)
      mean.gradient = std::move(gradient);
    else
      mean.gradient += gradient;
  }
  mean.loss /= static_cast<double>(batch.size());
  mean.gradient *= 1 / static_cast<double>(batch.size());
  if (lasso_.size() > 0) {
    mean.loss += lasso_.dot(theta.cwiseAbs());
    mean.gradient += lasso_.cwiseProduct(theta.cwiseSign());
  }
  if (ridge_.size() > 0) return with_ridge(mean, ridge_, theta);
  return mean;
}

Training untrained(const Layers& layers, const Vector& y, double seed) {
  Training training{Vector(layers.weights()), StepMemory::blank(layers.weights()),
                    Draws::from_seed(seed)};
  for (Index l = 0; l < layers.depth(); ++l) {
    const double reach = std::sqrt(6.0 / (layers.sizes[l] + layers.sizes[l + 1]));
    for (Index i = layers.before(l); i < layers.before(l + 1); ++i)
      training.weights[i] = reach * (2.0 * training.draws.next() / Draws::modulus - 1);
  }
  // The classes take the last layer's draws as they turn up, so that their names do not matter.
  auto last = layers.out_of(layers.depth() - 1, training.weights);
  if (layers.classes == 2 && y[0] == 1) last *= -1;
  if (layers.classes <= 2) return training;
  const Matrix drawn = last;
  std::vector<bool> seen(layers.classes);
  Index turn = 0;
  for (const double code : y) {
    if (!seen[static_cast<size_t>(code)]) last.row(static_cast<Index>(code)) = drawn.row(turn++);
    seen[static_cast<size_t>(code)] = true;
  }
  return training;
}

std::optional<double> train_epoch(const Objective& loss, const TrainingOptions& options,
                                  Training& training) {
  Training next = training;
  Batches batches(loss.rows(), options.batch, next.draws);
  double total = 0;
  for (Index step = 0; step < batches.per_epoch(); ++step) {
    const Indices& batch = batches.next();
    const Evaluation here = loss.on_batch(next.weights, batch);
    take_step(options.optimizer, options.rate, here.gradient, next.memory, next.weights);
    total += here.loss * static_cast<double>(batch.size());
  }
  const double mean = total / static_cast<double>(loss.rows());
  training.diverged = !(mean < 1e9) || !(next.weights.array().abs() < 1e9).all();
  if (training.diverged) return std::nullopt;
  next.draws = batches.draws();
  ++next.epochs;
  training = std::move(next);
  return mean;
}

}  // namespace chalkline
