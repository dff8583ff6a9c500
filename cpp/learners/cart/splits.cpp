// Compiled for speed: it runs for each row.

#include "learners/cart/splits.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace chalkline {
namespace {

constexpr size_t most_for_every_subset = 16;

Vector shares_in(const TargetSums& sums) {
  return Eigen::Map<const Vector>(sums.counts().data(), std::ssize(sums.counts())) / sums.rows();
}

/// Coppersmith, Hong and Hosking's order: along the first principal component of the categories'
/// shares of the classes, found by power iteration.
void sort_by_first_component(std::vector<Category>& categories, const TargetSums& all) {
  Matrix centred(all.counts().size(), categories.size());
  for (Index j = 0; j < centred.cols(); ++j) {
    const TargetSums& sums = categories[j].sums;
    centred.col(j) = (shares_in(sums) - shares_in(all)) * std::sqrt(sums.rows());
  }
  Index farthest = 0;
  centred.colwise().squaredNorm().maxCoeff(&farthest);
  Vector direction = centred.col(farthest);
  for (int step = 0; step < 30; ++step)
    direction = (centred * (centred.transpose() * direction)).normalized();
  std::ranges::stable_sort(
      categories, {}, [&](const Category& each) { return shares_in(each.sums).dot(direction); });
}

}  // namespace

std::vector<Category> categories_in(const NodeRows& node, std::span<const Ranked> sorted,
                                    const Array& codes) {
  std::vector<Category> found;
  for (const auto& [row, rank] : sorted) {
    const auto code = static_cast<int>(codes[row]);
    if (found.empty() || found.back().code != code) found.push_back({code, node.all.emptied()});
    found.back().sums.add(node.targets.values[row] - node.centre, node.targets.weight(row));
  }
  return found;
}

std::vector<Ranked> rows_by_value(const Array& values) {
  std::vector<std::pair<double, int>> pairs(values.size());
  for (int row = 0; row < values.size(); ++row) pairs[row] = {values[row], row};
  std::ranges::sort(pairs);
  std::vector<Ranked> sorted(pairs.size());
  int rank = 0;
  for (size_t i = 0; i < pairs.size(); ++i) {
    if (i > 0 && pairs[i].first != pairs[i - 1].first) ++rank;
    sorted[i] = {pairs[i].second, rank};
  }
  return sorted;
}

NodeRows::NodeRows(std::span<const Ranked> rows, const Targets& targets, const TreeOptions& options)
    : targets(targets), all(targets.classes, options.criterion), min_leaf(options.min_leaf) {
  if (targets.classes == 0) {
    double weight = 0;
    for (const auto& [row, rank] : rows) {
      centre += targets.weight(row) * targets.values[row];
      weight += targets.weight(row);
    }
    centre /= weight;
  }
  for (const auto& [row, rank] : rows) all.add(targets.values[row] - centre, targets.weight(row));
}

void each_subset(std::vector<Category> categories, const TargetSums& all, double min_leaf,
                 const std::function<void(const std::function<Subsets()>&, double)>& visit) {
  const bool has_means = all.counts().size() <= 2;
  const bool ordered = has_means || categories.size() > most_for_every_subset;
  if (has_means)
    std::ranges::stable_sort(categories, {}, [](const Category& each) { return each.sums.mean(); });
  else if (ordered)
    sort_by_first_component(categories, all);
  std::vector<bool> goes_left(categories.size());
  const std::function<Subsets()> spelled_out = [&] {
    Subsets subsets;
    for (size_t i = 0; i < categories.size(); ++i)
      (goes_left[i] ? subsets.left : subsets.right).push_back(categories[i].code);
    std::ranges::sort(subsets.left);
    std::ranges::sort(subsets.right);
    return subsets;
  };

  TargetSums left = all.emptied();
  TargetSums right = all;
  const size_t candidates = ordered ? categories.size() : size_t{1} << (categories.size() - 1);
  for (size_t step = 1; step < candidates; ++step) {
    // In Gray code, each subset differs from the last by one category.
    const size_t moved = ordered ? step - 1 : std::countr_zero(step);
    goes_left[moved] = !goes_left[moved];
    left.add(categories[moved].sums, goes_left[moved] ? 1 : -1);
    right.add(categories[moved].sums, goes_left[moved] ? -1 : 1);
    if (std::min(left.rows(), right.rows()) >= min_leaf)
      visit(spelled_out, left.cost() + right.cost());
  }
}

std::optional<Subsets> better_subset(const std::vector<Category>& categories, const TargetSums& all,
                                     double min_leaf, LeastCost& least) {
  // Spelling out a subset takes time, so the best is found first.
  const double before = least.cost;
  each_subset(categories, all, min_leaf, [&](const auto& /*subsets*/, double cost) {
    if (least.is_beaten_by(cost)) least.cost = cost;
  });
  std::optional<Subsets> best;
  if (least.cost == before) return best;
  each_subset(categories, all, min_leaf, [&](const auto& subsets, double cost) {
    if (cost == least.cost && !best) best = subsets();
  });
  return best;
}

}  // namespace chalkline
