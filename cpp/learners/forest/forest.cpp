// Compiled for speed: it runs for each row.

#include "learners/forest/forest.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/progress.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "learners/cart/exact_splitter.hpp"
#include "learners/cart/flattening.hpp"
#include "learners/cart/pruning.hpp"
#include "learners/forest/votes.hpp"
#include "learners/predict.hpp"

namespace chalkline {
namespace {

void check_size(double trees, const FitSummary& fit) {
  require_whole(trees, "trees", 1);
  limits::trees.enforce(trees, "The forest has");
  limits::forest_size.enforce(trees * fit.n, "The forest has");
  limits::cells.enforce(static_cast<double>(fit.classes.size()) * fit.n,
                        "With a probability for each class, the model has");
}

int features_to_try(const std::vector<Variable>& features, const Forest::Options& options,
                    int classes) {
  const auto varies = [](const Variable& x) { return x.values.minCoeff() < x.values.maxCoeff(); };
  const auto m = static_cast<double>(std::ranges::count_if(features, varies));
  if (options.features) require_whole(*options.features, "features", 1);
  const double wanted = options.features.value_or(classes > 0 ? std::sqrt(m) : m / 3);
  return static_cast<int>(std::max(1.0, std::min(wanted, m)));
}

/// Draws as many rows as there are, with replacement, and gives those that were never drawn.
Indices resample(Targets& targets, double seed) {
  const auto n = static_cast<int>(targets.values.size());
  targets.weights.setZero(n);
  for (const int row : bootstrap_rows(n, seed)) ++targets.weights[row];
  Indices left_out;
  for (int row = 0; row < n; ++row) {
    if (targets.weights[row] == 0) left_out.push_back(row);
  }
  return left_out;
}

/// Tests each row on the trees that have not seen it.
class OutOfBag {
 public:
  OutOfBag(const Forest::State& forest, const Vector& y)
      : forest_(forest),
        y_(y),
        votes_(forest, y.size()),
        losses_(Array::Zero(y.size())),
        tested_(losses_) {}

  /// Gives the error of this tree alone.
  double add(const Indices& rows, const Indices& leaves) {
    votes_.add(rows, leaves);
    double own = 0;
    for (const int row : rows) {
      own += loss(answer_of_leaf(forest_, leaves[row]) - y_[row]);
      losses_[row] = loss(votes_.answer(row) - y_[row]);
      tested_[row] = 1;
    }
    return own / static_cast<double>(rows.size());
  }

  /// NaN until a row has been left out.
  [[nodiscard]] double error() const { return losses_.sum() / tested_.sum(); }

 private:
  [[nodiscard]] double loss(double gap) const {
    return forest_.classes == 0 ? gap * gap : static_cast<double>(gap != 0);
  }

  const Forest::State& forest_;
  const Vector& y_;
  Votes votes_;
  Array losses_;
  Array tested_;
};

}  // namespace

Trained<Forest::State, Forest::Report> Forest::fit(const Frame& frame, const Options& options) {
  Trained<State, Report> fit{FitSummary::begun(frame, predicts)};
  const std::vector<Variable> features = features_to_split(frame, options.tree);
  check_size(options.trees, fit);
  const auto trees = static_cast<Index>(options.trees);
  State& forest = fit.state;
  forest.classes = static_cast<int>(fit.classes.size());
  Report& report = fit.report = {
      .features = names_of(features),
      .tried = features_to_try(features, options, forest.classes),
      .importance = Vector::Zero(std::ssize(features)),
      .seeds = (uniform_column(static_cast<int>(trees), options.seed) * 0x1p52).array().floor(),
      .oob_errors = Vector(trees),
      .tree_errors = Vector(trees)};

  Targets targets{fit.cases.observed, forest.classes};
  FeatureSample sample{report.tried};
  ExactSplitter splitter(features, targets, options.tree, &sample);
  const Indices everyone = indices_below(fit.n);
  Indices leaves(fit.n);
  Votes votes(forest, fit.n);
  OutOfBag out_of_bag(forest, targets.values);
  for (Index tree = 0; tree < trees; ++tree) {
    const Stage stage(static_cast<double>(tree), options.trees);
    sample.seed = report.seeds[tree];
    Indices left_out = options.bootstrap ? resample(targets, sample.seed) : Indices();
    GrownNodes nodes = grow(splitter, options.tree.max_depth);
    if (options.tree.alpha > 0) prune(nodes, options.tree.alpha);
    if (options.tree.max_splits < fit.n) order_of_growth(nodes, options.tree.max_splits);

    int leaf = forest.trees.leaf_count();
    for (const int index : forest.trees.add(nodes, report.importance)) {
      for (const double value : nodes[index].value) forest.trees.values.push_back(value);
      if (forest.classes > 0) forest.labels.push_back(label_of(nodes, index));
      splitter.mark_rows(nodes[index], leaf++, leaves);
    }
    forest.trees.find_leaves(tree, features, left_out, leaves);
    votes.add(everyone, leaves);
    report.tree_errors[tree] = out_of_bag.add(left_out, leaves);
    report.oob_errors[tree] = out_of_bag.error();
  }
  report.importance /= options.trees * fit.n;
  fit.measure(votes.answers());
  if (!std::isnan(out_of_bag.error())) fit.metrics.oob_error = out_of_bag.error();
  return fit;
}

Answers Forest::predict(const State& state, const Frame& frame) {
  const std::vector<Variable> features = variables_of(frame);
  const Indices everyone = indices_below(frame.size());
  Indices leaves(frame.size());
  Votes votes(state, frame.size());
  for (size_t tree = 0; tree < state.trees.roots.size(); ++tree) {
    Indices rows = everyone;
    state.trees.find_leaves(tree, features, rows, leaves);
    votes.add(everyone, leaves);
  }
  return votes.answers();
}

Vector forest_votes(const Table& table, const Predictor& predictor) {
  const Forest::State& forest = predictor.as<Forest>();
  const std::vector<Variable> features = variables_of(probe_frame(table, predictor));
  Indices row{0};
  Indices leaf{0};
  return Vector::NullaryExpr(std::ssize(forest.trees.roots), [&](Index tree) {
    forest.trees.find_leaves(tree, features, row, leaf);
    return answer_of_leaf(forest, leaf[0]);
  });
}

}  // namespace chalkline
