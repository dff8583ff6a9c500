#include "learners/network/explain.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/progress.hpp"
#include "formula/values.hpp"
#include "learners/predict.hpp"

namespace chalkline {
namespace {

/// Leaves out rows of a class that the network does not know.
Examples examples_of(const Table& table, const Predictor& predictor) {
  const Network::State& state = predictor.as<Network>();
  const Design design(scoring_frame(table, predictor.recipe));
  if (predictor.classes.empty())
    return {state.inputs(design), state.scaled(numeric_target(design.frame))};
  const Values target = as_category(design.frame.target);
  const Vector y = recoded(target.data, level_positions(target.levels, predictor.classes));
  Indices known = indices_below(y.size());
  std::erase_if(known, [&](int i) { return !(y[i] >= 0); });
  return {state.inputs(design)(Eigen::placeholders::all, known), y(known)};
}

}  // namespace

TrainingSlice train_further(const Table& table, const Predictor& predictor,
                            const TrainingOptions& options, const Indices& train,
                            const Indices& test, const Training& from, int epochs) {
  const Layers& layers = predictor.as<Network>().layers;
  for (const Vector* each : {&from.weights, &from.memory.drift, &from.memory.squares}) {
    if (each->size() != layers.weights())
      throw InputError("option", "This training is of another network.");
  }
  const Examples taught = examples_of(table.subset(train), predictor);
  const Examples unseen = test.empty() ? Examples() : examples_of(table.subset(test), predictor);
  const NetworkLoss loss(layers, taught, options);
  TrainingSlice slice{from};
  for (int epoch = 0;; ++epoch) {
    const Stage stage(epoch, epochs + 1);
    slice.train_losses.push_back(mean_loss(layers, slice.training.weights, taught));
    if (!test.empty())
      slice.test_losses.push_back(mean_loss(layers, slice.training.weights, unseen));
    if (epoch >= epochs || !train_epoch(loss, options, slice.training)) return slice;
  }
}

Matrix unit_values(const Table& table, const Predictor& predictor) {
  const Network::State& state = predictor.as<Network>();
  const int units = std::reduce(state.layers.sizes.begin(), state.layers.sizes.end());
  limits::cells.enforce(static_cast<double>(table.rows) * units,
                        "With a column for each unit, the table has");
  const Design design(prediction_frame(table, predictor.recipe, Sample::Part));
  Matrix values = Matrix::Constant(table.rows, units, not_available);
  forward_in_blocks(state.layers, state.weights, state.inputs(design),
                    [&](Index first, const ByLayer& a) {
                      Index unit = 0;
                      for (const Matrix& layer : a) {
                        for (Index j = 0; j < layer.rows(); ++j, ++unit) {
                          for (Index i = 0; i < layer.cols(); ++i)
                            values(design.frame.rows[first + i], unit) = layer(j, i);
                        }
                      }
                    });
  return values;
}

RowPass pass_of_row(const Table& table, const Predictor& predictor, int weight) {
  const Network::State& state = predictor.as<Network>();
  const Layers& layers = state.layers;
  const Examples row = examples_of(table, predictor);
  if (row.y.size() != 1 || weight < 0 || weight >= layers.weights())
    throw InputError("option", "This needs one complete row, and one of the network’s weights.");
  const ByLayer a = forward(layers, state.weights, row.x);
  auto [errors, gradient] = backward(layers, state.weights, a, row.y);
  errors[0] = Matrix::Zero(row.x.rows(), 1);

  RowPass pass{.y = row.y[0], .loss = mean_loss(layers, state.weights, row), .gradient = gradient};
  const auto add = [](std::vector<double>& list, const Matrix& layer) {
    list.insert(list.end(), layer.data(), layer.data() + layer.size());
  };
  add(pass.sums, row.x);
  for (Index l = 0; l <= layers.depth(); ++l) {
    add(pass.outputs, l < layers.depth() ? a[l] : predictions_of(layers, a[l]));
    add(pass.errors, errors[l]);
    if (l == layers.depth()) break;
    const auto w = layers.out_of(l, state.weights);
    add(pass.sums, w.col(0) + w.rightCols(a[l].rows()) * a[l].col(0));
  }
  const Vector nudge = 1e-5 * Vector::Unit(layers.weights(), weight);
  pass.by_nudging = (mean_loss(layers, state.weights + nudge, row) -
                     mean_loss(layers, state.weights - nudge, row)) /
                    2e-5;
  return pass;
}

}  // namespace chalkline
