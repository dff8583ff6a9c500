#include "learners/knn/knn.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

#include "core/error.hpp"
#include "core/text.hpp"
#include "learners/knn/kd_tree.hpp"
#include "learners/knn/tuned/tiles.hpp"

namespace chalkline {
namespace {

constexpr double tied_votes = 1e-9;

/// The neighbours' total weight in each class or, for a regression, their weighted sum.
Vector tally(const Neighbours& model, const Neighbourhood& found) {
  Vector total = Vector::Zero(std::max(1, model.classes));
  for (const auto& [row, distance, weight] : found) {
    if (model.classes == 0) {
      total[0] += weight * model.targets[row];
    } else {
      total[static_cast<Index>(model.targets[row])] += weight;
    }
  }
  return total;
}

int winner(const Neighbours& model, const Neighbourhood& found, const Vector& votes) {
  const double most = votes.maxCoeff() - tied_votes;
  int best = model.classes;
  double nearest = infinity;
  for (const auto& [row, distance, weight] : found) {
    const auto label = static_cast<int>(model.targets[row]);
    if (distance > nearest * tie_margin) break;
    if (votes[label] < most) continue;
    nearest = std::min(nearest, distance);
    best = std::min(best, label);
  }
  return best;
}

/// −1 for a tied vote.
int clear_winner(std::span<const double> votes) {
  const auto most = std::ranges::max_element(votes);
  const auto is_level = [&](double each) { return each >= *most - tied_votes; };
  return std::ranges::count_if(votes, is_level) == 1 ? static_cast<int>(most - votes.begin()) : -1;
}

/// Each row is a query too, so in many dimensions the work grows as the square of the rows.
bool quick_to_score(const Neighbours& model) {
  const double cost_of_one = static_cast<double>(model.weights.size()) + 4;
  const auto affordable = [&](double distances) {
    return distances * cost_of_one * model.size() <= 1e9;
  };
  if (affordable(model.size())) return true;
  constexpr int trials = 16;
  KdTree tree(model);
  double measured = 0;
  const Index stride = model.size() / trials;
  for (Index i = 0; i < trials; ++i)
    measured += tree.search(model.point(i * stride)).distances_measured;
  return affordable(measured / trials);
}

}  // namespace

Matrix feature_columns(const Design& design) {
  const Indices columns = design.feature_columns();
  if (columns.empty())
    throw InputError("formula",
                     "Nearest neighbours need at least one feature to measure distance by.");
  return design.matrix(columns).transpose();
}

Trained<Knn::State, Knn::Report> Knn::fit(const Design& design, const Options& options) {
  Trained<State, Report> fit{FitSummary::begun(design.frame, predicts)};
  require_whole(options.k, "k", 1);
  if (options.k > fit.n) {
    throw InputError("too-few-rows", "“k” is " + count_text(options.k) +
                                         ", but the number of complete rows is only " +
                                         std::to_string(fit.n) + ". Lower k or add rows.");
  }
  const Matrix x = feature_columns(design);
  Neighbours model{.points = x.reshaped(),
                   .weights = Vector(x.rows()),
                   .targets = fit.cases.observed,
                   .classes = static_cast<int>(fit.classes.size()),
                   .k = static_cast<int>(options.k),
                   .distance = options.distance};
  if (!options.standardize)
    model.unit = binary_unit(x.rowwise().maxCoeff() - x.rowwise().minCoeff());
  Names constant;
  for (Index j = 0; j < x.rows(); ++j) {
    const double spread =
        options.standardize ? standard_deviation(x.row(j).transpose()) : model.unit;
    model.weights[j] = spread > 0 ? 1 / spread : 0;
    if (spread == 0) constant.push_back(design.names[design.names.size() - x.rows() + j]);
  }
  if (!constant.empty()) {
    fit.note(
        NoteKind::Constant,
        "A column that is the same in every row cannot be standardised, so distances leave out " +
            quoted_list(constant) + ".");
  }
  // A fit to part of a table is only there to be tried on the rest.
  const bool is_scored = options.scored && design.frame.sample == Sample::Whole;
  if (is_scored && quick_to_score(model)) {
    fit.measure(predict(model, design));
  } else if (is_scored) {
    fit.note(
        NoteKind::Unscored,
        "Scoring the training rows would take long, so it was skipped. Predict them to get it.");
  }
  fit.state = std::move(model);
  return fit;
}

Answers Knn::predict(const State& model, const Design& design) {
  const Index grid_width = design.frame.grid_width;
  const Matrix queries = feature_columns(design);
  const bool are_many = queries.cols() > 16;
  std::optional<KdTree> tree;
  const auto search = [&](Index i) {
    if (!tree && are_many) tree.emplace(model);
    Neighbourhood found =
        tree ? tree->search(queries.col(i).data()).found : model.scan(queries.col(i).data());
    if (!std::isfinite(found.back().distance)) {
      throw InputError("not-finite", "A distance is too large to hold. Stay nearer to the data.");
    }
    return found;
  };

  Matrix tallies = grid_width > 0 ? tuned::tallies_by_tiles(model, queries, grid_width)
                                  : Matrix(std::max(1, model.classes), queries.cols());
  Indices labels(model.classes > 0 ? queries.cols() : 0);
  const bool is_toured = grid_width == 0 && are_many;
  const Indices order = is_toured ? tree.emplace(model).tour(queries) : Indices();
  for (Index turn = 0; turn < queries.cols(); ++turn) {
    const Index i = is_toured ? order[turn] : turn;
    if (grid_width > 0 && model.classes == 0) break;
    if (grid_width > 0) {
      labels[i] = clear_winner({&tallies(0, i), &tallies(0, i) + model.classes});
      if (labels[i] >= 0) continue;
    }
    const Neighbourhood found = search(i);
    tallies.col(i) = tally(model, found);
    if (model.classes > 0) labels[i] = winner(model, found, tallies.col(i));
  }
  if (model.classes == 0) return {.values = tallies.row(0).transpose() / model.k};
  return {.labels = labels, .probabilities = tallies.transpose() / model.k};
}

}  // namespace chalkline
