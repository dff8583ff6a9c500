#include "evaluate/workings.hpp"

#include <algorithm>
#include <cmath>

#include "data/error.hpp"
#include "models/knn.hpp"
#include "models/neighbours/kd_tree.hpp"
#include "models/tree/cart.hpp"

namespace chalkline {
namespace {

Frame probe_frame(const Table& table, const Predictor& predictor) {
  Frame frame = prediction_frame(table, predictor.recipe);
  if (frame.size() == 0) throw InputError("no-rows", "The probe needs a value for every feature.");
  return frame;
}

template <class Part>
const Part& required(const std::optional<Part>& part) {
  if (!part) throw InputError("option", "This needs another kind of model.");
  return *part;
}

void add_cells(NeighbourSearch& found, const KdTree& tree, const Indices& visited, Index features) {
  const auto& nodes = tree.nodes();
  Matrix from = Matrix::Constant(std::ssize(nodes), features, -infinity);
  Matrix to = -from;
  Indices leaves;
  for (int i = 0; i < std::ssize(nodes); ++i) {
    const KdTree::Node& node = nodes[i];
    if (node.feature < 0) {
      leaves.push_back(i);
      found.opened.push_back(static_cast<int>(std::ranges::count(visited, i)));
      continue;
    }
    from.middleRows(node.lower_child, 2) = from.row(i).replicate(2, 1).eval();
    to.middleRows(node.lower_child, 2) = to.row(i).replicate(2, 1).eval();
    to(node.lower_child, node.feature) = from(node.lower_child + 1, node.feature) = node.cut;
  }
  found.from = from(leaves, Eigen::placeholders::all);
  found.to = to(leaves, Eigen::placeholders::all);
}

SplitCandidates candidates_of(const TreeFeature& feature, const Vector& targets, int classes,
                              const TreeOptions& options) {
  const std::vector<Ranked> sorted = rows_by_value(feature.values);
  const NodeRows node(sorted, targets, classes, options);
  SplitCandidates found;
  std::vector<double> thresholds;
  std::vector<double> costs;
  if (feature.levels.empty()) {
    each_threshold(node, sorted, feature.values, [&](const auto& threshold, double cost) {
      thresholds.push_back(threshold());
      costs.push_back(cost);
    });
  } else {
    each_subset(node, sorted, feature.values, [&](const auto& subsets, double cost) {
      found.subsets.push_back(subsets().left);
      costs.push_back(cost);
    });
  }
  found.thresholds = Vector::Map(thresholds.data(), std::ssize(thresholds));
  found.impurity = Vector::Map(costs.data(), std::ssize(costs)).cwiseMax(0) / node.all.rows();
  found.gain = (node.all.cost() / node.all.rows() - found.impurity.array()).max(0);
  return found;
}

}  // namespace

Matrix weighted_columns(const Table& table, const Recipe& recipe, const Vector& weights) {
  const Design design(prediction_frame(table, recipe));
  if (weights.size() != std::ssize(design.names))
    throw InputError("option", "Give one weight for each column.");
  return design.matrix(design.all_columns()) * weights.asDiagonal();
}

Coefficients standard_effects(const Table& table, const Recipe& recipe,
                              const Coefficients& coefficients) {
  const Table fitted = table.subset(table.complete_rows(recipe.columns));
  const Design design(prediction_frame(fitted, recipe));
  const auto is_category = [&](const auto& source) {
    return design.frame.features[source.first].is_category();
  };
  Coefficients effects = coefficients;
  for (size_t j = 0; j < std::min(effects.size(), design.columns.size()); ++j) {
    if (std::ranges::all_of(design.sources[j], is_category)) continue;
    const double spread = standard_deviation(design.frame.values(design.columns[j]));
    for (double* each :
         {&effects[j].estimate, &effects[j].se, &effects[j].lower, &effects[j].upper})
      *each *= spread;
  }
  return effects;
}

Projection project(const Vector& theta, const Vector& point) {
  if (theta.size() != point.size() + 1)
    throw InputError("option", "“theta” needs θ₀ and one number for each feature.");
  const Vector normal = theta.tail(point.size());
  const double norm = normal.stableNorm();
  if (norm == 0)
    throw InputError("option",
                     "With every θ but θ₀ at 0 there is no boundary. Give one of them a value.");
  const double score = theta[0] + normal.dot(point);
  return {score, norm, score / norm, point - score / norm * normal / norm};
}

CompletedSquares complete_squares(const Vector& theta) {
  if (theta.size() != 5 || (theta.tail(2).array() == 0).any()) {
    throw InputError("option", "This needs five coefficients, with both squares in use.");
  }
  const Vector centre = -theta.segment(1, 2).cwiseQuotient(2 * theta.tail(2));
  return {centre, Vector{{theta[0] - theta.tail(2).dot(centre.cwiseAbs2()), theta[3], theta[4]}}};
}

Vector in_data_units(const Scaling& scaling, const Vector& theta) {
  return scaling.to_data_units(theta);
}

NeighbourSearch search_neighbours(const Table& table, const Predictor& predictor) {
  const Neighbours& model = required(predictor.neighbours);
  const Matrix query = feature_columns(Design(probe_frame(table, predictor)));
  KdTree tree(model);
  const KdTree::Search& search = tree.search(query.data());
  const auto count = std::ssize(search.found);
  NeighbourSearch found{.distances = Vector(count),
                        .weights = Vector(count),
                        .reach = search.found.back().distance * model.weights.cwiseInverse(),
                        .measured = search.distances_measured};
  for (Index i = 0; i < count; ++i) {
    found.rows.push_back(search.found[i].row);
    found.distances[i] = search.found[i].distance * model.unit;
    found.weights[i] = search.found[i].weight;
  }
  add_cells(found, tree, search.leaves_visited, model.weights.size());
  return found;
}

Indices tree_path(const Table& table, const Predictor& predictor) {
  const Tree& tree = required(predictor.tree);
  const std::vector<TreeFeature> features = tree_features(probe_frame(table, predictor));
  Indices path{0};
  for (int node = 0; tree.left[node] >= 0; node = path.back()) {
    path.push_back(tree.child(node, features[tree.feature[node]].values[0]));
  }
  return path;
}

std::vector<SplitCandidates> split_candidates(const Table& table, const Spec& spec,
                                              const Predictor& predictor, int node) {
  const Tree& tree = required(predictor.tree);
  const Frame frame = training_frame(table, spec.formula);
  Fit fit;
  fit.model = Model::Tree;
  fit.set_target(frame);
  std::vector<TreeFeature> features = tree_features(frame);
  Indices rows;
  for (int row = 0; row < frame.size(); ++row) {
    int at = 0;
    while (at != node && tree.left[at] >= 0)
      at = tree.child(at, features[tree.feature[at]].values[row]);
    if (at == node) rows.push_back(row);
  }
  if (rows.empty()) throw InputError("option", "The tree has no such node.");
  const Vector targets = fit.cases.observed(rows);
  std::vector<SplitCandidates> all;
  for (TreeFeature& feature : features) {
    feature.values = feature.values(rows).eval();
    all.push_back(candidates_of(feature, targets, static_cast<int>(fit.classes.size()), spec.tree));
  }
  return all;
}

}  // namespace chalkline
