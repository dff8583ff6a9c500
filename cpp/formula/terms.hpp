#pragma once

#include <optional>
#include <string>
#include <vector>

#include "formula/expression.hpp"

namespace chalkline {

/// The variables that are multiplied together, as ascending positions in `Terms::variables`.
using Term = Indices;

/// A formula with its `*`, `^`, `/`, `-` and `.` worked out.
struct Terms {
  std::optional<Expression> target;
  /// In order of first mention, any target first. As in R, one taken out by `-` stays listed.
  std::vector<Expression> variables;
  /// In R's order: single variables, then pairs, and so on.
  std::vector<Term> list;
  /// Variables that are added to the score as they are.
  Indices offsets;
  bool intercept = true;
  /// Places where the formula may not mean what its writer thinks.
  Names notes;

  [[nodiscard]] bool uses(int variable) const;
  [[nodiscard]] bool has_interaction() const { return !list.empty() && list.back().size() > 1; }
  /// "a:b".
  [[nodiscard]] std::string label(const Term& term) const;
  /// Refuses a formula that has none.
  [[nodiscard]] const Expression& required_target() const;
};

/// `columns` are the table's, which `.` stands for.
Terms expand_terms(const std::string& formula, const Names& columns);

}  // namespace chalkline
