#include "learners/cart/tuned/binned_splitter.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <utility>

namespace chalkline::tuned {

BinnedSplitter::BinnedSplitter(const std::vector<Variable>& features, const Vector& targets,
                               int bins, double min_leaf)
    : features_(features),
      targets_(targets),
      min_leaf_(min_leaf),
      bins_(features, bins),
      rows_(targets.size()),
      spare_(targets.size()) {}

int BinnedSplitter::start() {
  std::iota(rows_.begin(), rows_.end(), 0);
  waiting_.clear();
  bins_.count_all(targets_, waiting_[0]);
  return static_cast<int>(rows_.size());
}

void BinnedSplitter::examine(GrownNodes& nodes, int index, bool may_split) {
  GrownNode& node = nodes[index];
  node.weight = node.last - node.first;
  node.ending = may_split ? Ending::MinLeaf : Ending::MaxDepth;
  auto counted = waiting_.extract(index);
  if (!may_split || node.weight < 2 * min_leaf_ || features_.empty()) return;
  if (counted)
    histogram_ = std::move(counted.mapped());
  else
    bins_.count(rows_in(node.first, node.last), targets_, histogram_);

  const Lanes all = std::accumulate(histogram_[0].begin(), histogram_[0].end(), Lanes{});
  // Costs are counted from the node's own, so they are what a split saves, with a minus sign.
  LeastCost least;
  for (int j = 0; j < std::ssize(features_); ++j) {
    if (features_[j].levels.empty())
      try_thresholds(node, j, all, least);
    else
      try_subsets(node, j, least);
  }
  if (node.feature < 0) return;
  node.ending = Ending::Split;
  node.best_saving = -least.cost;
}

void BinnedSplitter::try_thresholds(GrownNode& node, int feature, Lanes all,
                                    LeastCost& least) const {
  const auto& ends = bins_.ends(feature);
  const double mean = all[0] / all[1];
  Lanes below{};
  size_t previous = 0;
  for (size_t bin = 0; bin < ends.size(); ++bin) {
    const Lanes own = histogram_[feature][bin];
    if (own[1] == 0) continue;
    const double above = all[1] - below[1];
    const double excess = below[0] - mean * below[1];
    const double cost = -excess * excess * (all[1] / (below[1] * above));
    if (least.is_beaten_by(cost) && std::min(below[1], above) >= min_leaf_) {
      least = {-1e-11 * cost, cost};
      node.feature = feature;
      node.threshold = between(ends[previous].greatest, ends[bin].least);
    }
    below += own;
    previous = bin;
  }
}

void BinnedSplitter::try_subsets(GrownNode& node, int feature, LeastCost& least) const {
  const auto& ends = bins_.ends(feature);
  TargetSums all(0, Criterion::Gini);
  std::vector<Category> categories;
  for (size_t bin = 0; bin < ends.size(); ++bin) {
    const Lanes own = histogram_[feature][bin];
    if (own[1] == 0) continue;
    categories.push_back({static_cast<int>(ends[bin].least), all.emptied()});
    categories.back().sums.add(own[0] / own[1], own[1]);
    all.add(categories.back().sums);
  }
  LeastCost from_nothing{least.margin, least.cost + all.cost()};
  auto subsets = better_subset(categories, all, min_leaf_, from_nothing);
  if (!subsets) return;
  const double cost = std::min(0.0, from_nothing.cost - all.cost());
  least = {-1e-11 * cost, cost};
  node.feature = feature;
  node.threshold = not_available;
  node.subsets = std::move(*subsets);
}

int BinnedSplitter::divide(const GrownNode& node, bool children_may_split) {
  std::array<std::uint8_t, most_bins> goes_left{};
  std::ranges::transform(bins_.ends(node.feature), goes_left.begin(),
                         [&](const Bins::Ends& bin) { return node.sends_left(bin.least); });
  const std::uint8_t* codes = bins_.column(node.feature);
  int* left = &rows_[node.first];
  int* right = spare_.data();
  for (const int row : rows_in(node.first, node.last)) {
    const int side = goes_left[codes[row * Bins::together]];
    *left = row;
    *right = row;
    left += side;
    right += 1 - side;
  }
  std::copy(spare_.data(), right, left);
  const auto middle = static_cast<int>(left - rows_.data());

  // Counts for a deep level of small nodes would take more memory than they save time.
  if (!children_may_split || node.weight < 2 * most_bins) return middle;
  const bool left_is_smaller = middle - node.first <= node.last - middle;
  Histogram& smaller = waiting_[node.left + (left_is_smaller ? 0 : 1)];
  bins_.count(left_is_smaller ? rows_in(node.first, middle) : rows_in(middle, node.last), targets_,
              smaller);
  for (size_t j = 0; j < smaller.size(); ++j) {
    for (size_t bin = 0; bin < most_bins; ++bin) histogram_[j][bin] -= smaller[j][bin];
  }
  waiting_[node.left + (left_is_smaller ? 1 : 0)].swap(histogram_);
  return middle;
}

void BinnedSplitter::mark_rows(const GrownNode& node, int mark, Indices& marks) const {
  for (const int row : rows_in(node.first, node.last)) marks[row] = mark;
}

}  // namespace chalkline::tuned
