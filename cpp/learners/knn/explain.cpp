#include "learners/knn/explain.hpp"

#include <algorithm>

#include "learners/knn/kd_tree.hpp"
#include "learners/predict.hpp"

namespace chalkline {
namespace {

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

}  // namespace

NeighbourSearch search_neighbours(const Table& table, const Predictor& predictor) {
  const Neighbours& model = predictor.as<Knn>();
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

}  // namespace chalkline
