#pragma once

#include <cstdint>

#include "table/table.hpp"

namespace chalkline {

/// What stands in for a column's missing values: its median, or its commonest label.
struct Fill {
  std::string column;
  double number = 0;
  std::optional<std::string> label;
};

/// What to do with a row that lacks a feature. `Label` makes "missing" a label of each category,
/// and fills the numbers.
enum class Missing : std::uint8_t { Drop, Fill, Label };

/// For each column that has a value in some of the rows. Of equally common labels, the first.
std::vector<Fill> learn_fills(const Table& table, const Names& columns, const Indices& rows,
                              Missing missing);

/// Each column's value in this row.
std::vector<Fill> values_in(const Table& table, const Names& columns, int row);

Table filled(Table table, const std::vector<Fill>& fills);

}  // namespace chalkline
