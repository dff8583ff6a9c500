#include "formula/values.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chalkline {

Values values_at(const Column& column, const Indices& rows) {
  return {column.levels ? Values::Kind::Category : Values::Kind::Number, column.values(rows),
          column.levels.value_or(Names{})};
}

std::string level_name(double value) {
  const bool whole = value == std::floor(value) && std::abs(value) <= 2'147'483'647;
  return whole ? std::to_string(static_cast<int>(value)) : number_text(value);
}

Array numeric(Values values, const Expression& source) {
  if (values.kind != Values::Kind::Category) return std::move(values.data);
  throw InputError("not-numeric", in_quotes(deparse(source)) + " holds categories such as " +
                                      quoted_list(values.levels) + ", where numbers are needed.");
}

Values as_category(const Values& values) {
  std::map<double, double> position;
  // Codes and small counts are looked up in a list, which is far quicker than in the map.
  const auto small = static_cast<double>(std::max<size_t>(64, values.levels.size()));
  std::vector<double> listed(static_cast<size_t>(small), -1);
  const auto is_listed = [&](double value) {
    return value >= 0 && value < small && value == static_cast<int>(value);
  };
  for (const double value : values.data) {
    if (is_listed(value))
      listed[static_cast<int>(value)] = value;
    else
      position.try_emplace(value);
  }
  for (const double value : listed) {
    if (value >= 0) position.try_emplace(value);
  }
  Values category{.kind = Values::Kind::Category};
  for (auto& [value, code] : position) {
    std::string label;
    switch (values.kind) {
      case Values::Kind::Number: label = level_name(value); break;
      case Values::Kind::Logical: label = value == 0 ? "FALSE" : "TRUE"; break;
      case Values::Kind::Category: label = values.levels.at(static_cast<size_t>(value)); break;
    }
    // Numbers that print alike are one level, as in R.
    if (category.levels.empty() || category.levels.back() != label)
      category.levels.push_back(label);
    code = static_cast<double>(category.levels.size() - 1);
    if (is_listed(value)) listed[static_cast<int>(value)] = code;
  }
  const bool are_codes =
      std::ranges::all_of(position, [](auto each) { return each.first == each.second; });
  category.data = are_codes ? values.data
                            : values.data
                                  .unaryExpr([&](double value) {
                                    return is_listed(value) ? listed[static_cast<int>(value)]
                                                            : position.at(value);
                                  })
                                  .eval();
  return category;
}

Array level_positions(const Names& wanted, const Names& among) {
  std::map<std::string_view, double> position;
  for (size_t i = 0; i < among.size(); ++i) position[among[i]] = static_cast<double>(i);
  Array found(wanted.size());
  for (Index i = 0; i < found.size(); ++i) {
    const auto entry = position.find(wanted[i]);
    found[i] = entry == position.end() ? not_available : entry->second;
  }
  return found;
}

Array recoded(const Array& codes, const Array& positions) {
  return codes.unaryExpr([&](double code) { return positions[static_cast<Index>(code)]; });
}

}  // namespace chalkline
