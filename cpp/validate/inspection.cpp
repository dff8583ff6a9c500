#include "validate/inspection.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include "core/limits.hpp"
#include "core/progress.hpp"
#include "core/random.hpp"
#include "core/text.hpp"
#include "validate/folds.hpp"

namespace chalkline {
namespace {

Vector& values_of(Table& table, const std::string& column) {
  return std::ranges::find(table.columns, column, &Column::name)->values;
}

/// Every value of a column that has few, or else values from among its own, evenly spread in rank.
Array grid_for(const Column& column) {
  const Array sorted = known_in_order(column.values);
  const int most = 30;
  std::vector<double> values(sorted.begin(), sorted.end());
  if (!column.levels && distinct_values(sorted, most + 1) > most) {
    values.clear();
    for (Index i = 0; i < most; ++i) values.push_back(sorted[i * (sorted.size() - 1) / (most - 1)]);
  }
  return Array::Map(values.data(), std::ranges::unique(values).begin() - values.begin());
}

/// Numbers or chances. A classifier that has no chances is sure of its answer.
Matrix predictions_in(const Answers& answers, Index classes) {
  if (answers.labels.empty()) return answers.values;
  if (answers.probabilities.size() > 0) return answers.probabilities;
  const Matrix certain = Matrix::Identity(classes, classes);
  return certain(answers.labels, Eigen::placeholders::all);
}

}  // namespace

std::vector<Importance> permutation_importance(const Table& table, const Spec& spec, Metric metric,
                                               double seed) {
  const Frame whole = frame_for(table, spec);
  if (classifies(predicts_of(spec, whole), whole)) std::ignore = class_target(whole);
  const Indices fold_of = folds_of(whole, table.rows, 5, seed);
  const Names columns = prediction_columns(whole.recipe);
  const int folds = std::ranges::max(fold_of) + 1;
  // One shuffle of a few rows is mostly luck.
  const int shuffles = std::clamp(3000 / static_cast<int>(whole.size()), 1, 10);
  const bool more_is_better =
      metric == Metric::R2 || metric == Metric::Auc || metric >= Metric::Precision;
  Matrix losses = Matrix::Zero(folds, std::ssize(columns));
  Random random(seed);
  for (int fold = 0; fold < folds; ++fold) {
    const Stage stage(fold, folds);
    auto [train, test] = divided(table, split_at(fold_of, fold));
    Predictor predictor;
    try {
      predictor = fit_sample(train, for_parts_of(whole, spec), Sample::Part).predictor;
    } catch (const InputError& error) {
      // This fold has all the rows of a rare class. A fit to the others would use no feature.
      if (error.code() == "one-class") continue;
      throw;
    }
    const double before = measure_of(outcomes_of(test, predictor), metric);
    for (Index j = 0; j < losses.cols(); ++j) {
      const Stage column(static_cast<double>(j), static_cast<double>(losses.cols()));
      Vector& values = values_of(test, columns[j]);
      const Vector intact = values;
      for (int i = 0; i < shuffles; ++i) {
        values = intact(random.permutation(test.rows));
        const double after = measure_of(outcomes_of(test, predictor), metric);
        losses(fold, j) += (more_is_better ? before - after : after - before) / shuffles;
      }
      values = intact;
    }
  }
  std::vector<Importance> all;
  all.reserve(columns.size());
  for (Index j = 0; j < losses.cols(); ++j)
    all.push_back({columns[j], mean_of_folds(losses.col(j))});
  return all;
}

PartialDependence partial_dependence(const Table& table, const Predictor& predictor,
                                     const std::string& column) {
  const Column& original = table.column(column);
  const Table usable = table.subset(scoring_frame(table, predictor.recipe).rows);
  const Array grid = grid_for(usable.column(column));
  PartialDependence found{.means =
                              Matrix(grid.size(), std::max<size_t>(1, predictor.classes.size()))};
  if (original.levels) {
    limits::groups.enforce(static_cast<double>(grid.size()), in_quotes(column) + " has");
    for (const double code : grid)
      found.labels.push_back((*original.levels)[static_cast<size_t>(code)]);
  } else {
    found.numbers = grid;
  }
  Indices rows = Random(1).permutation(usable.rows);
  rows.resize(found.rows = std::min(usable.rows, 1000));
  Table changed = usable.subset(rows);
  for (Index i = 0; i < grid.size(); ++i) {
    const Stage stage(static_cast<double>(i), static_cast<double>(grid.size()));
    values_of(changed, column).setConstant(grid[i]);
    found.means.row(i) =
        predictions_in(answer(predictor, prediction_frame(changed, predictor.recipe, Sample::Part)),
                       found.means.cols())
            .colwise()
            .mean();
  }
  return found;
}

}  // namespace chalkline
