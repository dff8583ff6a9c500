#pragma once

#include <vector>

#include "learners/knn/neighbours.hpp"
#include "table/table.hpp"

namespace chalkline {

/// Halves the rows again and again across their widest feature, so that a search can pass over
/// whole cells. It finds exactly what `Neighbours::scan` does. The model must outlive it.
class KdTree {
 public:
  struct Node {
    /// Its rows are those from `first` up to `last` in the tree's order.
    int first = 0;
    int last = 0;
    /// −1 for a leaf.
    int feature = -1;
    double cut = 0;
    /// The other child follows it.
    int lower_child = 0;
  };

  struct Search {
    Neighbourhood found;
    int distances_measured = 0;
    Indices leaves_visited;
  };

  explicit KdTree(const Neighbours& model);

  [[nodiscard]] const std::vector<Node>& nodes() const { return nodes_; }

  /// The columns of `queries`, cell by cell, so that each search finds its rows in the cache.
  [[nodiscard]] Indices tour(const Matrix& queries) const;

  /// The result is overwritten by the next search.
  const Search& search(const double* query);

 private:
  void split(int index);
  void visit(int index, const double* query);
  void measure(const Node& leaf, const double* query);

  const Neighbours& model_;
  Indices order_;
  std::vector<Node> nodes_;
  Search search_;
  Nearest nearest_;
  /// The point nearest to the query in the cell that is being visited.
  Vector corner_;
};

}  // namespace chalkline
