#include "learners/network/network.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/progress.hpp"
#include "core/text.hpp"
#include "optimize/softmax.hpp"

namespace chalkline {
namespace {

using NetworkFit = Trained<Network::State, Network::Report>;

Layers checked_layers(Index inputs, int classes, const Network::Options& options) {
  limits::hidden_layers.enforce(static_cast<double>(options.hidden.size()), "The network has");
  std::vector<double> sizes = options.hidden;
  sizes.push_back(classes > 2 ? classes : 1);
  double weights = 0;
  auto before = static_cast<double>(inputs);
  for (const double units : sizes) {
    require_whole(units, "hidden", 1);
    weights += (std::exchange(before, units) + 1) * units;
  }
  limits::network_weights.enforce(weights, "The network has");
  Layers layers{{static_cast<int>(inputs)}, options.activation, classes};
  for (const double units : sizes) layers.sizes.push_back(static_cast<int>(units));
  return layers;
}

/// All but the weights.
Network::State prepared(NetworkFit& fit, const Design& design, const Network::Options& options) {
  Network::State state{.columns = fit.varying_columns(design)};
  for (const int j : state.columns) fit.report.inputs.push_back(design.names[j]);
  state.layers =
      checked_layers(std::ssize(state.columns), static_cast<int>(fit.classes.size()), options);
  state.scaling = options.standardize ? Scaling::centring(design.matrix(state.columns), true)
                                      : Scaling::none(std::ssize(state.columns));
  if (fit.classes.empty()) {
    state.centre = fit.cases.observed.mean();
    state.spread = fit.n > 1 ? standard_deviation(fit.cases.observed) : 0;
  }
  return state;
}

Training checked_start(const Layers& layers, const Examples& examples,
                       const Network::Options& options) {
  check_rate(options.training.rate);
  require_whole(options.epochs, "epochs", 0, 1'000'000);
  const Index rows = examples.y.size();
  limits::network_steps.enforce(
      options.epochs * static_cast<double>(Batches(rows, options.training.batch, {}).per_epoch()),
      "Training would take");
  limits::network_work.enforce(
      options.epochs * static_cast<double>(rows) * static_cast<double>(layers.weights()),
      "Training would take");
  Training training = untrained(layers, examples.y, options.seed);
  if (options.start.size() == 0) return training;
  if (options.start.size() != layers.weights() || !(options.start.array().abs() < 1e9).all())
    throw InputError("option", "“start” needs " + std::to_string(layers.weights()) +
                                   " numbers below a billion, one for each weight and bias.");
  training.weights = options.start;
  return training;
}

/// With a row for each column of `x`.
Matrix scores_of(const Network::State& state, const Matrix& x) {
  Matrix scores(x.cols(), state.layers.sizes.back());
  forward_in_blocks(state.layers, state.weights, x, [&](Index first, const ByLayer& a) {
    scores.middleRows(first, a.back().cols()) = a.back().transpose();
  });
  if (!scores.allFinite())
    throw InputError(
        "not-finite",
        "The features are too large for the network’s sums to be held. Standardise them.");
  return scores;
}

Answers answer_by_scores(const Network::State& state, const Matrix& scores) {
  if (state.layers.classes == 0)
    return {.values = state.centre + state.spread * scores.col(0).array()};
  if (state.layers.classes == 2) return answer_by_log_odds(scores.col(0));
  return {
      .labels = largest_in_each_row(scores), .probabilities = softmax(scores), .strengths = scores};
}

Indices dead_units(const Network::State& state, const Matrix& x) {
  const Layers& layers = state.layers;
  if (layers.activation != Activation::Relu) return {};
  Indices dead = indices_below(std::reduce(layers.sizes.begin() + 1, layers.sizes.end() - 1));
  forward_in_blocks(layers, state.weights, x, [&](Index /*first*/, const ByLayer& a) {
    int unit = 0;
    for (Index l = 1; l < layers.depth(); ++l) {
      for (Index j = 0; j < a[l].rows(); ++j, ++unit) {
        if (a[l].row(j).maxCoeff() > 0) dead[unit] = -1;
      }
    }
  });
  std::erase(dead, -1);
  return dead;
}

void explain_training(NetworkFit& fit, const Examples& examples, const Vector& first_weights,
                      const Network::Options& options) {
  const Network::State& state = fit.state;
  const std::string advice = std::string(" Lower the step size") +
                             (options.standardize ? "." : ", or standardise the features.");
  if (fit.report.training.diverged) {
    fit.flag(Status::Diverged,
             "Training diverged: steps of size " + number_text(options.training.rate) +
                 " made the loss or the weights explode, so it was stopped before epoch " +
                 count_text(fit.report.training.epochs + 1) + "." + advice);
  } else if (options.epochs > 0) {
    // All-zero weights know nothing.
    const double worst = std::max(mean_loss(state.layers, first_weights, examples),
                                  mean_loss(state.layers, 0 * first_weights, examples));
    if (mean_loss(state.layers, state.weights, examples) > 1.5 * worst && state.spread > 0)
      fit.flag(Status::Diverged,
               "Training made the loss larger than it was at the start." + advice);
  }
  fit.report.dead = dead_units(state, examples.x);
  const size_t count = fit.report.dead.size();
  if (count == 0) return;
  fit.note(NoteKind::DeadUnits,
           (count == 1 ? "1 ReLU unit is dead: it gives"
                       : std::to_string(count) + " ReLU units are dead: each gives") +
               " 0 for every training row, so no error comes back through it.");
}

}  // namespace

Matrix Network::State::inputs(const Design& design) const {
  Matrix x = design.matrix(columns);
  scaling.apply(x);
  return x.transpose();
}

Vector Network::State::scaled(const Vector& y) const {
  return (y.array() - centre) / (spread > 0 ? spread : 1);
}

NetworkFit Network::fit(const Design& design, const Options& options) {
  NetworkFit fit{FitSummary::begun(design.frame, predicts)};
  State& state = fit.state = prepared(fit, design, options);
  const Examples examples{state.inputs(design), state.scaled(fit.cases.observed)};
  const NetworkLoss loss(state.layers, examples, options.training);
  Training& training = fit.report.training = checked_start(state.layers, examples, options);
  const Vector first_weights = training.weights;
  for (int epoch = 0; epoch < options.epochs; ++epoch) {
    const Stage stage(epoch, options.epochs);
    const auto mean = train_epoch(loss, options.training, training);
    if (!mean) break;
    fit.report.losses.push_back(*mean);
  }
  state.weights = training.weights;
  fit.report.first_draw = Draws::from_seed(options.seed).state;

  const Matrix scores = scores_of(state, examples.x);
  fit.measure(answer_by_scores(state, scores));
  if (state.layers.classes == 2) fit.measure_likelihood(log_losses(scores.col(0), examples.y));
  if (state.layers.classes > 2) fit.measure_likelihood(softmax_losses(scores, examples.y));
  explain_training(fit, examples, first_weights, options);
  return fit;
}

Answers Network::predict(const State& state, const Design& design) {
  return answer_by_scores(state, scores_of(state, state.inputs(design)));
}

}  // namespace chalkline
