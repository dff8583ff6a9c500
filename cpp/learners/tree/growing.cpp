#include "learners/tree/growing.hpp"

#include <algorithm>
#include <cmath>
#include <string>
#include <utility>

#include "learners/tree/tuned/screening.hpp"
#include "learners/tree/tuned/sorting.hpp"

namespace chalkline {
namespace {

class Grower {
 public:
  Grower(const std::vector<Variable>& features, SortedRows sorted, const Targets& targets,
         const TreeOptions& options, const FeatureSample* sample)
      : features_(features),
        targets_(targets),
        options_(options),
        sample_(sample),
        screen_(targets.values, targets.classes, options.criterion),
        sorted_(std::move(sorted)),
        goes_left_(targets.values.size()),
        spare_(targets.values.size()) {
    if (targets.weights.size() == 0) return;
    for (auto& rows : sorted_)
      std::erase_if(rows, [&](Ranked each) { return targets.weights[each.row] == 0; });
  }

  std::vector<GrownNode> run() {
    nodes_.push_back({.last = static_cast<int>(sorted_[0].size())});
    for (int index = 0; index < std::ssize(nodes_); ++index) {
      examine(index);
      if (nodes_[index].ending == Ending::Split) divide(index);
    }
    return std::move(nodes_);
  }

 private:
  std::span<Ranked> rows_of(const GrownNode& node, size_t feature) {
    return std::span(sorted_[feature]).subspan(node.first, node.last - node.first);
  }

  void examine(int index) {
    GrownNode& node = nodes_[index];
    const std::span<const Ranked> rows = rows_of(node, 0);
    const NodeRows here(rows, targets_, options_);
    const Vector& y = targets_.values;
    const bool pure =
        std::ranges::all_of(rows, [&](Ranked each) { return y[each.row] == y[rows[0].row]; });
    node.weight = here.all.rows();
    node.cost = pure ? 0 : here.all.cost();
    node.value = Vector::Map(here.all.counts().data(), targets_.classes) / here.all.rows();
    if (targets_.classes == 0) node.value = Vector{{pure ? y[rows[0].row] : here.centre}};

    if (pure) {
      node.ending = Ending::Pure;
    } else if (node.depth >= options_.max_depth) {
      node.ending = Ending::MaxDepth;
    } else {
      find_best_split(node, here);
      if (node.feature < 0) node.ending = all_alike(node) ? Ending::NoGain : Ending::MinLeaf;
      if (!options_.chosen.empty() && node.feature >= 0) use_chosen_split(index, here);
    }
  }

  /// The features that this split may use, in order.
  Indices candidates() {
    const auto count = static_cast<int>(features_.size());
    Indices drawn(count);
    std::iota(drawn.begin(), drawn.end(), 0);
    if (sample_ == nullptr || sample_->size >= count) return drawn;
    drawn = sample_->random.permutation(count);
    drawn.resize(sample_->size);
    std::ranges::sort(drawn);
    return drawn;
  }

  /// Those of them that may have the best split.
  Indices contenders(const GrownNode& node, const NodeRows& here) {
    Indices kept = candidates();
    Array costs = Array::Constant(std::ssize(features_), not_available);
    double least = infinity;
    for (const int j : kept) {
      if (!features_[j].levels.empty()) continue;
      costs[j] = screen_.least_cost(here, rows_of(node, j));
      least = std::min(least, costs[j]);
    }
    const double enough = least + screen_.doubt(here);
    std::erase_if(kept, [&](int j) { return costs[j] > enough; });
    return kept;
  }

  void find_best_split(GrownNode& node, const NodeRows& here) {
    double least = infinity;
    // Rounding must not decide between equal splits.
    const auto improves = [&](double cost) { return cost < least - 1e-11 * node.cost; };
    for (const int j : contenders(node, here)) {
      const Variable& feature = features_[j];
      if (feature.levels.empty()) {
        each_threshold(here, rows_of(node, j), feature.values,
                       [&](const auto& threshold, double cost) {
                         if (!improves(cost)) return;
                         least = cost;
                         node.feature = j;
                         node.threshold = threshold();
                       });
        continue;
      }
      // Spelling out a subset takes time, so the best is found first.
      const double before = least;
      each_subset(here, rows_of(node, j), feature.values,
                  [&](const auto& /*subsets*/, double cost) {
                    if (improves(cost)) least = cost;
                  });
      if (least == before) continue;
      each_subset(here, rows_of(node, j), feature.values, [&](const auto& subsets, double cost) {
        if (cost != least || std::exchange(node.feature, j) == j) return;
        node.threshold = not_available;
        node.subsets = subsets();
      });
    }
    node.best_saving = node.cost - least;
  }

  bool all_alike(const GrownNode& node) {
    for (size_t j = 0; j < features_.size(); ++j) {
      if (rows_of(node, j).front().rank != rows_of(node, j).back().rank) return false;
    }
    return true;
  }

  /// Moves the split to the candidate nearest to the one chosen for this node, if one was.
  void use_chosen_split(int index, const NodeRows& here) {
    std::string path;
    for (int at = index; at > 0; at = nodes_[at].parent)
      path.insert(0, nodes_[nodes_[at].parent].left == at ? "L" : "R");
    const auto wish = std::ranges::find(options_.chosen, path, &ChosenSplit::path);
    if (wish == options_.chosen.end() || wish->feature < 0 ||
        wish->feature >= std::ssize(features_))
      return;
    const Variable& feature = features_[wish->feature];
    if (!feature.levels.empty()) return;
    GrownNode& node = nodes_[index];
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

  void divide(int index) {
    nodes_[index].left = static_cast<int>(nodes_.size());
    const GrownNode& node = nodes_[index];
    const Array& values = features_[node.feature].values;
    int middle = node.first;
    for (const auto& [row, rank] : rows_of(node, node.feature)) {
      const bool left =
          std::isnan(node.threshold)
              ? std::ranges::binary_search(node.subsets.left, static_cast<int>(values[row]))
              : values[row] < node.threshold;
      middle += goes_left_[row] = left ? 1 : 0;
    }
    // Children that cannot be split need only one list of their rows.
    const size_t lists = node.depth + 1 < options_.max_depth ? sorted_.size() : 1;
    for (size_t j = 0; j < lists; ++j) tuned::partition(rows_of(node, j), goes_left_, spare_);
    const GrownNode left{index, node.depth + 1, node.first, middle};
    const GrownNode right{index, node.depth + 1, middle, node.last};
    nodes_.insert(nodes_.end(), {left, right});
  }

  const std::vector<Variable>& features_;
  const Targets& targets_;
  const TreeOptions& options_;
  const FeatureSample* sample_;
  tuned::Screen screen_;
  /// A split keeps each child's rows in order.
  SortedRows sorted_;
  std::vector<unsigned char> goes_left_;
  std::vector<Ranked> spare_;
  std::vector<GrownNode> nodes_;
};

}  // namespace

SortedRows sort_rows(const std::vector<Variable>& features, Index rows) {
  SortedRows sorted;
  for (const Variable& feature : features) sorted.push_back(tuned::rows_by_value(feature.values));
  if (features.empty()) sorted.push_back(rows_by_value(Array::Zero(rows)));
  return sorted;
}

std::vector<GrownNode> grow(const std::vector<Variable>& features, SortedRows sorted,
                            const Targets& targets, const TreeOptions& options,
                            const FeatureSample* sample) {
  return Grower(features, std::move(sorted), targets, options, sample).run();
}

}  // namespace chalkline
