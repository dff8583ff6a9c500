#pragma once

#include "table/table.hpp"

namespace chalkline {

/// What stands in for a column's missing values: its median, or its commonest label.
struct Fill {
  std::string column;
  double number = 0;
  std::optional<std::string> label;
};

/// For each column that has a value in some of the rows. Of equally common labels, the first.
std::vector<Fill> learn_fills(const Table& table, const Names& columns, const Indices& rows);

Table filled(Table table, const std::vector<Fill>& fills);

}  // namespace chalkline
