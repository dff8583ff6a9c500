#include "data/filling.hpp"

#include <algorithm>
#include <cmath>

namespace chalkline {
namespace {

double code_of(const std::string& label, Names& levels) {
  const auto place = std::ranges::find(levels, label) - levels.begin();
  if (place == std::ssize(levels)) levels.push_back(label);
  return static_cast<double>(place);
}

}  // namespace

std::vector<Fill> learn_fills(const Table& table, const Names& columns, const Indices& rows,
                              Missing missing) {
  std::vector<Fill> fills;
  for (const std::string& name : columns) {
    const Column& column = table.column(name);
    if (missing == Missing::Label && column.levels) {
      fills.push_back({name, 0, "missing"});
      continue;
    }
    Indices present = rows;
    std::erase_if(present, [&](int row) { return std::isnan(column.values[row]); });
    if (present.empty()) continue;
    if (!column.levels) {
      fills.push_back({name, quantile(in_order(column.values(present)), 0.5)});
      continue;
    }
    Indices counts(column.levels->size());
    for (const int row : present) ++counts[static_cast<size_t>(column.values[row])];
    fills.push_back({name, 0, (*column.levels)[std::ranges::max_element(counts) - counts.begin()]});
  }
  return fills;
}

std::vector<Fill> values_in(const Table& table, const Names& columns, int row) {
  std::vector<Fill> values;
  for (const std::string& name : columns) {
    const auto& [_, numbers, levels, rule] = table.column(name);
    values.push_back(levels ? Fill{name, 0, (*levels)[static_cast<size_t>(numbers[row])]}
                            : Fill{name, numbers[row]});
  }
  return values;
}

Table filled(Table table, const std::vector<Fill>& fills) {
  for (const Fill& fill : fills) {
    const std::optional<std::string>& label = fill.label;
    const auto column = std::ranges::find(table.columns, fill.column, &Column::name);
    if (column == table.columns.end() || !column->values.hasNaN()) continue;
    std::optional<Names>& levels = column->levels;
    // A column with no values at all has no type of its own.
    if (label && column->values.array().isNaN().all()) levels.emplace();
    if (label.has_value() != levels.has_value()) continue;
    const double value = label && levels ? code_of(*label, *levels) : fill.number;
    column->values = column->values.array().isNaN().select(value, column->values);
  }
  return table;
}

}  // namespace chalkline
