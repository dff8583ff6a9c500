#pragma once

#include <string_view>

namespace chalkline {

struct Limit {
  double most;
  std::string_view unit;

  /// Throws when `amount` is past the limit. `subject` starts the sentence: "The table has".
  void enforce(double amount, std::string_view subject) const;
};

namespace limits {
inline constexpr Limit rows{1'000'000, "rows"};
inline constexpr Limit cells{20'000'000, "cells"};
inline constexpr Limit model_columns{500, "model columns"};
inline constexpr Limit classes{50, "classes"};
inline constexpr Limit groups{60, "different values to group by"};
inline constexpr Limit degree{20, "as its degree"};
inline constexpr Limit descent_steps{1'000'000, "steps"};
inline constexpr Limit softmax_parameters{2000, "softmax parameters"};
inline constexpr Limit trees{10'000, "trees"};
inline constexpr Limit forest_size{20'000'000, "rows in all its trees together"};
inline constexpr Limit leaf_values{20'000'000, "numbers in its leaves"};
inline constexpr Limit boosting_work{20'000'000'000, "cells to go through, counting each tree"};
inline constexpr Limit svm_rows{50'000, "rows"};
inline constexpr Limit hidden_layers{10, "hidden layers"};
inline constexpr Limit network_weights{20'000, "weights"};
inline constexpr Limit network_steps{50'000'000, "steps"};
inline constexpr Limit network_work{100'000'000'000, "passes of a row through a weight"};
inline constexpr Limit clusters{100, "clusters"};
inline constexpr Limit dendrogram_rows{5000, "rows"};
inline constexpr Limit components{200, "columns"};
inline constexpr Limit path_length{1000, "values of λ"};
inline constexpr Limit quick_subset_terms{24, "terms"};
inline constexpr Limit subset_terms{10, "terms"};
inline constexpr Limit formula_length{10'000, "characters"};
inline constexpr Limit typed_formula_length{1000, "characters"};
inline constexpr Limit formula_nesting{64, "levels of nesting"};
}  // namespace limits

}  // namespace chalkline
