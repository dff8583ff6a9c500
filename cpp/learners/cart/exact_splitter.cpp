// Compiled for speed: it runs for each row.

#include "learners/cart/exact_splitter.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "core/random.hpp"
#include "learners/cart/tuned/sorting.hpp"

namespace chalkline {

ExactSplitter::ExactSplitter(const std::vector<Variable>& features, const Targets& targets,
                             const TreeOptions& options, const FeatureSample* sample)
    : features_(features),
      targets_(targets),
      options_(options),
      sample_(sample),
      screen_(targets, options.criterion),
      estimates_(features.size()),
      goes_left_(targets.values.size()),
      spare_(targets.values.size()) {
  for (int j = 0; j < std::ssize(features); ++j) {
    sorted_.push_back(tuned::rows_by_value(features[j].values));
    if (sorted_[j].back().rank > 0) varying_.push_back(j);
  }
  if (features.empty()) sorted_.push_back(rows_by_value(Array::Zero(targets.values.size())));
  lists_.resize(sorted_.size());
  if (sample == nullptr || !options.chosen.empty()) return;
  few_rows_ =
      std::min(tuned::most_to_count_out, 10 * static_cast<int>(features.size()) / sample->size);
  for (const auto& rows : sorted_) {
    Indices& ranks = ranks_.emplace_back(rows.size());
    for (const auto& [row, rank] : rows) ranks[row] = rank;
  }
}

int ExactSplitter::start() {
  screen_.read_targets();
  if (targets_.weights.size() == 0) {
    lists_ = sorted_;
    return static_cast<int>(targets_.values.size());
  }
  int count = 0;
  for (Index row = 0; row < targets_.weights.size(); ++row)
    count += goes_left_[row] = targets_.weights[row] > 0 ? 1 : 0;
  for (size_t j = 0; j < lists_.size(); ++j) tuned::copy_marked(sorted_[j], goes_left_, lists_[j]);
  return count;
}

std::span<Ranked> ExactSplitter::rows_of(const GrownNode& node, size_t feature) {
  return std::span(lists_[feature]).subspan(node.first, node.last - node.first);
}

void ExactSplitter::examine(GrownNodes& nodes, int index, bool may_split) {
  GrownNode& node = nodes[index];
  const std::span<const Ranked> rows = rows_of(node, 0);
  const NodeRows here(rows, targets_, options_);
  const Vector& y = targets_.values;
  const bool pure =
      std::ranges::all_of(rows, [&](Ranked each) { return y[each.row] == y[rows[0].row]; });
  node.weight = here.all.rows();
  node.cost = pure ? 0 : here.all.cost();

  if (targets_.classes == 0)
    node.value.setConstant(1, pure ? y[rows[0].row] : here.centre);
  else
    node.value = Vector::Map(here.all.counts().data(), targets_.classes) / here.all.rows();

  if (pure || !may_split) {
    node.ending = pure ? Ending::Pure : Ending::MaxDepth;
    return;
  }
  draw_candidates(node);
  screen_candidates(node, here);
  find_best_split(node, here);
  if (node.feature < 0) node.ending = all_alike(node) ? Ending::NoGain : Ending::MinLeaf;
  if (!options_.chosen.empty() && node.feature >= 0) use_chosen_split(nodes, index, here);
}

/// If those that are drawn are all the same throughout the node, it draws on until one is not.
void ExactSplitter::draw_candidates(const GrownNode& node) {
  candidates_ = varying_;
  if (sample_ == nullptr) return;
  const auto count = static_cast<int>(varying_.size());
  Random random(sample_->seed + 0x1p21 * rows_of(node, 0).front().row + (node.last - node.first));
  int drawn = 0;
  for (bool can_split = false; drawn < count && (drawn < sample_->size || !can_split); ++drawn) {
    std::swap(candidates_[drawn], candidates_[drawn + random.below(count - drawn)]);
    const int j = candidates_[drawn];
    const std::span<Ranked> rows = rows_of(node, j);
    if (j > 0 && std::ssize(rows) <= few_rows_) tuned::count_out(rows_of(node, 0), ranks_[j], rows);
    can_split = can_split || rows.front().rank != rows.back().rank;
  }
  candidates_.resize(drawn);
  std::ranges::sort(candidates_);
}

/// Keeps those that may have the best split.
void ExactSplitter::screen_candidates(const GrownNode& node, const NodeRows& here) {
  double least = infinity;
  for (const int j : candidates_) {
    estimates_[j] = features_[j].levels.empty()
                        ? screen_.least_cost(here, rows_of(node, j), least + screen_.doubt(here))
                        : tuned::Estimate{.cost = not_available};
    least = std::min(least, estimates_[j].cost);
  }
  const double enough = least + screen_.doubt(here);
  std::erase_if(candidates_, [&](int j) { return estimates_[j].cost > enough; });
}

void ExactSplitter::find_best_split(GrownNode& node, const NodeRows& here) {
  LeastCost least{1e-11 * node.cost};
  for (const int j : candidates_) {
    const Variable& feature = features_[j];
    if (feature.levels.empty()) {
      const auto keep_best = [&](const auto& threshold, double cost) {
        if (!least.is_beaten_by(cost)) return;
        least.cost = cost;
        node.feature = j;
        node.threshold = threshold();
      };
      const auto [cost, first, last] = estimates_[j];
      each_threshold(here, rows_of(node, j).first(last + 1), feature.values, keep_best, first);
    } else if (auto subsets = better_subset(categories_in(here, rows_of(node, j), feature.values),
                                            here.all, here.min_leaf, least)) {
      node.feature = j;
      node.threshold = not_available;
      node.subsets = std::move(*subsets);
    }
  }
  node.best_saving = node.cost - least.cost;
}

/// In the features that are left to choose from.
bool ExactSplitter::all_alike(const GrownNode& node) {
  return std::ranges::all_of(candidates_, [&](int j) {
    return rows_of(node, j).front().rank == rows_of(node, j).back().rank;
  });
}

/// Moves the split to the candidate nearest to the one chosen for this node, if one was.
void ExactSplitter::use_chosen_split(GrownNodes& nodes, int index, const NodeRows& here) {
  std::string path;
  for (int at = index; at > 0; at = nodes[at].parent)
    path.insert(0, nodes[nodes[at].parent].left == at ? "L" : "R");
  const auto wish = std::ranges::find(options_.chosen, path, &ChosenSplit::path);
  if (wish == options_.chosen.end() || wish->feature < 0 || wish->feature >= std::ssize(features_))
    return;
  const Variable& feature = features_[wish->feature];
  if (!feature.levels.empty()) return;
  GrownNode& node = nodes[index];
  double nearest = infinity;
  each_threshold(here, rows_of(node, wish->feature), feature.values,
                 [&](const auto& threshold, double /*cost*/) {
                   if (!(std::abs(threshold() - wish->threshold) < nearest)) return;
                   nearest = std::abs(threshold() - wish->threshold);
                   node.feature = wish->feature;
                   node.threshold = threshold();
                   node.chosen = true;
                 });
}

int ExactSplitter::divide(const GrownNode& node, bool children_may_split) {
  const Array& values = features_[node.feature].values;
  const std::span<const Ranked> rows = rows_of(node, node.feature);
  const auto goes_left = [&](Ranked each) { return node.sends_left(values[each.row]); };
  int middle = node.first;
  if (features_[node.feature].levels.empty()) {
    // They are in order, so few of their scattered values need be read.
    const auto right = std::ranges::partition_point(rows, goes_left);
    for (auto each = rows.begin(); each != rows.end(); ++each)
      goes_left_[each->row] = each < right ? 1 : 0;
    middle += static_cast<int>(right - rows.begin());
  } else {
    for (const Ranked each : rows) middle += goes_left_[each.row] = goes_left(each) ? 1 : 0;
  }

  const bool keeps_order =
      children_may_split && std::max(middle - node.first, node.last - middle) > few_rows_;
  for (size_t j = 0; j < (keeps_order ? lists_.size() : 1); ++j)
    tuned::partition(rows_of(node, j), goes_left_, spare_);
  return middle;
}

void ExactSplitter::mark_rows(const GrownNode& node, int mark, Indices& marks) const {
  for (int i = node.first; i < node.last; ++i) marks[lists_[0][i].row] = mark;
}

}  // namespace chalkline
