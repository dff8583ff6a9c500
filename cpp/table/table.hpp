#pragma once

#include <optional>
#include <string>
#include <vector>

#include "numeric/moments.hpp"

namespace chalkline {

struct Column {
  std::string name;
  /// Numbers or, for text, positions in `levels`. NaN is missing.
  Vector values;
  /// The distinct labels of a text column, the baseline first.
  std::optional<Names> levels;
  /// An expression in the columns before it that learns from the rows, such as x > median(x). When
  /// rows are held out, the column is worked out again without them.
  std::optional<std::string> rule;

  /// Whether its only labels are TRUE and FALSE.
  [[nodiscard]] bool is_logical() const;
};

struct Table {
  int rows = 0;
  std::vector<Column> columns;

  [[nodiscard]] Names names() const;
  [[nodiscard]] bool has(const std::string& name) const;
  /// Throws, suggesting a spelling, if there is no such column.
  [[nodiscard]] const Column& column(const std::string& name) const;
  /// The rows that have a value in every one of `needed`.
  [[nodiscard]] Indices complete_rows(const Names& needed) const;
  [[nodiscard]] Table subset(const Indices& kept) const;
};

[[noreturn]] void refuse_unknown_column(const std::string& name, const Names& known);

}  // namespace chalkline
