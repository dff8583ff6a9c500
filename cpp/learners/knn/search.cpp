// Compiled for speed: it runs for each row.
#include "learners/knn/search.hpp"

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>

#include "core/error.hpp"
#include "learners/knn/kd_tree.hpp"
#include "learners/knn/tuned/screened.hpp"
#include "learners/knn/tuned/tiles.hpp"

namespace chalkline {
namespace {

constexpr double tied_votes = 1e-9;

/// For no more queries than this, nothing is worth preparing.
constexpr int few_queries = 16;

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

void count_votes(NeighbourVotes& votes, int query, const Neighbours& model,
                 const Neighbourhood& found) {
  if (!std::isfinite(found.back().distance))
    throw InputError("not-finite", "A distance is too large to hold. Stay nearer to the data.");
  votes.tallies.col(query) = tally(model, found);
  if (model.classes > 0) votes.labels[query] = winner(model, found, votes.tallies.col(query));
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

void by_scan(NeighbourVotes& votes, const Neighbours& model, const Matrix& queries,
             const Indices& open) {
  for (const int i : open) count_votes(votes, i, model, model.scan(queries.col(i).data()));
}

void by_tree(NeighbourVotes& votes, const Neighbours& model, const Matrix& queries,
             const Indices& open, KdTree& tree) {
  const Matrix asked = queries(Eigen::placeholders::all, open);
  for (const int place : tree.tour(asked))
    count_votes(votes, open[place], model, tree.search(asked.col(place).data()).found);
}

void by_screening(NeighbourVotes& votes, const Neighbours& model, const Matrix& queries,
                  const Indices& open) {
  tuned::search_screened(model, queries(Eigen::placeholders::all, open),
                         [&](Index place, const Neighbourhood& found) {
                           count_votes(votes, open[place], model, found);
                         });
}

/// Tiles do not tell which neighbour is nearest, so a query with a tied vote stays open.
void by_tiles(NeighbourVotes& votes, const Neighbours& model, const Matrix& queries, Indices& open,
              Index grid_width) {
  votes.tallies = tuned::tallies_by_tiles(model, queries, grid_width);
  std::erase_if(open, [&](int i) {
    if (model.classes == 0) return true;
    votes.labels[i] = clear_winner({&votes.tallies(0, i), static_cast<size_t>(model.classes)});
    return votes.labels[i] >= 0;
  });
}

}  // namespace

NeighbourVotes votes_for(const Neighbours& model, const Matrix& queries, Index grid_width) {
  NeighbourVotes votes{Matrix(std::max(1, model.classes), queries.cols()),
                       Indices(model.classes > 0 ? queries.cols() : 0)};
  Indices open = indices_below(queries.cols());
  const bool are_many = queries.cols() > few_queries;
  const Neighbours fewer = are_many ? model.merged() : Neighbours();
  const Neighbours& searched = are_many && fewer.size() < 0.9 * model.size() ? fewer : model;
  // Tiles carry every tied row along, so they do not pay where most rows are repeats.
  if (grid_width > 0 && 8 * searched.size() > model.size())
    by_tiles(votes, model, queries, open, grid_width);
  if (open.size() <= few_queries) {
    by_scan(votes, model, queries, open);
    return votes;
  }
  std::optional<KdTree> tree;
  const Costs costs = costs_of(searched, tree);
  if (tree && costs.by_tree <= costs.screened) {
    by_tree(votes, searched, queries, open, *tree);
  } else {
    by_screening(votes, searched, queries, open);
  }
  return votes;
}

bool quick_to_score(const Neighbours& model) {
  const double affordable = 1e9 / model.size();
  if (static_cast<double>(model.weights.size() + 4) * model.size() <= affordable) return true;
  const Neighbours fewer = model.merged();
  std::optional<KdTree> tree;
  const Costs costs = costs_of(fewer, tree);
  return std::min(costs.by_tree, costs.screened) <= affordable;
}

}  // namespace chalkline
