#include "learners/tree/splits.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace chalkline {
namespace {

struct Category {
  int code;
  Tally tally;
};

std::vector<Category> categories_in(const NodeRows& node, std::span<const Ranked> sorted,
                                    const Array& codes) {
  std::vector<Category> found;
  for (const auto& [row, rank] : sorted) {
    const auto code = static_cast<int>(codes[row]);
    if (found.empty() || found.back().code != code) found.push_back({code, node.empty});
    found.back().tally.add(node.targets.values[row] - node.centre, node.targets.weight(row));
  }
  return found;
}

}  // namespace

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
    : targets(targets),
      empty(targets.classes, options.criterion),
      all(empty),
      min_leaf(options.min_leaf) {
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

void each_subset(const NodeRows& node, std::span<const Ranked> sorted, const Array& codes,
                 const std::function<void(const std::function<Subsets()>&, double)>& visit) {
  std::vector<Category> categories = categories_in(node, sorted, codes);
  const bool ordered = node.all.counts().size() <= 2;
  if (ordered)
    std::ranges::stable_sort(categories, {},
                             [](const Category& each) { return each.tally.mean(); });
  std::vector<bool> goes_left(categories.size());
  const std::function<Subsets()> spelled_out = [&] {
    Subsets subsets;
    for (size_t i = 0; i < categories.size(); ++i)
      (goes_left[i] ? subsets.left : subsets.right).push_back(categories[i].code);
    std::ranges::sort(subsets.left);
    std::ranges::sort(subsets.right);
    return subsets;
  };

  Tally left = node.empty;
  Tally right = node.all;
  const size_t candidates = ordered ? categories.size() : size_t{1} << (categories.size() - 1);
  for (size_t step = 1; step < candidates; ++step) {
    // In Gray code, each subset differs from the last by one category.
    const size_t moved = ordered ? step - 1 : std::countr_zero(step);
    goes_left[moved] = !goes_left[moved];
    left.add(categories[moved].tally, goes_left[moved] ? 1 : -1);
    right.add(categories[moved].tally, goes_left[moved] ? -1 : 1);
    if (std::min(left.rows(), right.rows()) >= node.min_leaf)
      visit(spelled_out, left.cost() + right.cost());
  }
}

}  // namespace chalkline
