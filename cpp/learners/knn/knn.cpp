#include "learners/knn/knn.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <optional>
#include <span>

#include "core/error.hpp"
#include "core/text.hpp"
#include "learners/knn/kd_tree.hpp"
#include "learners/knn/tuned/screened.hpp"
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

/// What a query would cost, in multiplications, by each way of searching.
struct Costs {
  double by_tree = infinity;
  double screened = infinity;
};

/// Makes the tree, unless it has no chance, and tries it on a few of its own rows.
Costs costs_of(const Neighbours& model, std::optional<KdTree>& tree) {
  const double cost_of_one = static_cast<double>(model.weights.size()) + 4;
  Costs costs;
  if (model.distance == Distance::Euclidean)
    costs.screened = cost_of_one * (model.size() / 25.0 + 6 * model.k);
  if (model.distance == Distance::Euclidean && model.weights.size() > 24) return costs;
  tree.emplace(model);
  const int trials = std::min(16, model.size());
  double measured = 0;
  const Index gap = model.size() / trials;
  for (Index i = 0; i < trials; ++i)
    measured += tree->search(model.point(i * gap)).distances_measured;
  costs.by_tree = cost_of_one * measured / trials;
  return costs;
}

/// Each row is a query too, so in many dimensions the work grows as the square of the rows.
bool quick_to_score(const Neighbours& model) {
  const double affordable = 1e9 / model.size();
  if (static_cast<double>(model.weights.size() + 4) * model.size() <= affordable) return true;
  const Neighbours fewer = model.merged();
  std::optional<KdTree> tree;
  const auto [by_tree, screened] = costs_of(fewer, tree);
  return std::min(by_tree, screened) <= affordable;
}

/// Calls `use(query, neighbours)` for each, searching in whichever way is quickest.
void search_all(const Neighbours& model, const Matrix& queries,
                const std::function<void(Index, const Neighbourhood&)>& use) {
  std::optional<KdTree> tree;
  const auto [by_tree, screened] = costs_of(model, tree);
  if (!tree || screened < by_tree) {
    tuned::search_screened(model, queries, use);
    return;
  }
  for (const int i : tree->tour(queries)) use(i, tree->search(queries.col(i).data()).found);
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
  const Matrix queries = feature_columns(design);
  const bool are_many = queries.cols() > 16;
  const Neighbours fewer = are_many ? model.merged() : Neighbours();
  const Neighbours& searched = are_many && fewer.size() < 0.9 * model.size() ? fewer : model;
  Matrix tallies(std::max(1, model.classes), queries.cols());
  Indices labels(model.classes > 0 ? queries.cols() : 0);
  Indices open = indices_below(queries.cols());
  // Tiles carry every tied row along, so they do not pay where most rows are repeats.
  if (design.frame.grid_width > 0 && 8 * searched.size() > model.size()) {
    tallies = tuned::tallies_by_tiles(model, queries, design.frame.grid_width);
    std::erase_if(open, [&](int i) {
      return model.classes == 0 ||
             (labels[i] = clear_winner({&tallies(0, i), &tallies(0, i) + model.classes})) >= 0;
    });
  }
  const auto answer = [&](const Neighbours& among, Index place, const Neighbourhood& found) {
    if (!std::isfinite(found.back().distance))
      throw InputError("not-finite", "A distance is too large to hold. Stay nearer to the data.");
    const int i = open[place];
    tallies.col(i) = tally(among, found);
    if (model.classes > 0) labels[i] = winner(among, found, tallies.col(i));
  };
  if (open.size() > 16) {
    search_all(searched, queries(Eigen::placeholders::all, open),
               [&](Index place, const Neighbourhood& found) { answer(searched, place, found); });
  } else {
    for (Index place = 0; place < std::ssize(open); ++place)
      answer(model, place, model.scan(queries.col(open[place]).data()));
  }
  if (model.classes == 0) return {.values = tallies.row(0).transpose() / model.k};
  return {.labels = labels, .probabilities = tallies.transpose() / model.k};
}

}  // namespace chalkline
