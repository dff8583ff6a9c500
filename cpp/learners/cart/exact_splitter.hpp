#pragma once

#include "learners/cart/growing.hpp"
#include "learners/cart/tuned/screening.hpp"

namespace chalkline {

/// Each split may choose only among so many of the features that vary, drawn afresh.
struct FeatureSample {
  int size;
  /// Below 2⁵². A node's draw depends on this and its rows, and not on the nodes before it.
  double seed = 0;
};

/// Tries every place between two values. It sorts once, for any number of trees, and the targets
/// and weights may change between them. Rows of weight 0 are left out.
class ExactSplitter final : public Splitter {
 public:
  /// All that it is given must outlive it.
  ExactSplitter(const std::vector<Variable>& features, const Targets& targets,
                const TreeOptions& options, const FeatureSample* sample = nullptr);

  int start() override;
  void examine(GrownNodes& nodes, int index, bool may_split) override;
  int divide(const GrownNode& node, bool children_may_split) override;
  void mark_rows(const GrownNode& node, int mark, Indices& marks) const override;

 private:
  std::span<Ranked> rows_of(const GrownNode& node, size_t feature);
  void draw_candidates(const GrownNode& node);
  void screen_candidates(const GrownNode& node, const NodeRows& here);
  void find_best_split(GrownNode& node, const NodeRows& here);
  bool all_alike(const GrownNode& node);
  void use_chosen_split(GrownNodes& nodes, int index, const NodeRows& here);

  const std::vector<Variable>& features_;
  const Targets& targets_;
  const TreeOptions& options_;
  const FeatureSample* sample_;
  tuned::Screen screen_;
  /// For each feature, the rows in order of their values.
  std::vector<std::vector<Ranked>> sorted_;
  /// The same for the tree that is growing. A split keeps each child's rows in order.
  std::vector<std::vector<Ranked>> lists_;
  /// For so few rows, sorting the drawn features again is less work than keeping all in order.
  int few_rows_ = 0;
  /// Each row's rank in each feature, to do so by.
  std::vector<Indices> ranks_;
  Indices varying_;
  Indices candidates_;
  std::vector<tuned::Estimate> estimates_;
  std::vector<unsigned char> goes_left_;
  std::vector<Ranked> spare_;
};

}  // namespace chalkline
