#include "table/table.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "numeric/tuned/passes.hpp"

namespace chalkline {

bool Column::is_logical() const {
  return levels && std::ranges::all_of(*levels, [](const std::string& label) {
           return label == "FALSE" || label == "TRUE";
         });
}

Names Table::names() const {
  Names all;
  for (const Column& each : columns) all.push_back(each.name);
  return all;
}

bool Table::has(const std::string& name) const {
  return std::ranges::find(columns, name, &Column::name) != columns.end();
}

const Column& Table::column(const std::string& name) const {
  const auto found = std::ranges::find(columns, name, &Column::name);
  if (found == columns.end()) refuse_unknown_column(name, names());
  return *found;
}

Indices Table::complete_rows(const Names& needed) const {
  Eigen::ArrayX<bool> missing = Eigen::ArrayX<bool>::Constant(rows, false);
  for (const std::string& name : needed) {
    const Vector& values = column(name).values;
    if (!tuned::all_finite(values)) missing = missing || values.array().isNaN();
  }
  Indices complete;
  complete.reserve(rows);
  for (int row = 0; row < rows; ++row) {
    if (!missing[row]) complete.push_back(row);
  }
  return complete;
}

Table Table::subset(const Indices& kept) const {
  Table part{static_cast<int>(kept.size())};
  for (const Column& each : columns)
    part.columns.push_back({each.name, each.values(kept), each.levels, each.rule});
  return part;
}

void refuse_unknown_column(const std::string& name, const Names& known) {
  const std::string guess = closest_spelling(name, known);
  std::string message = "There is no column called " + in_quotes(name) + ".";
  if (!guess.empty()) {
    message += " Did you mean " + in_quotes(guess) + "?";
  } else if (!known.empty()) {
    message += " The table has " + quoted_list(known) + ".";
  }
  throw InputError("unknown-column", message);
}

}  // namespace chalkline
