#pragma once

#include <cstdint>

#include "formula/expression.hpp"

namespace chalkline {

/// What an expression comes to, row by row.
struct Values {
  enum class Kind : std::uint8_t { Number, Logical, Category };

  Kind kind = Kind::Number;
  /// Numbers, 0 and 1, or positions in `levels`.
  Array data;
  Names levels;
};

/// Some rows of a column, none of them missing. Any text is a category.
Values values_at(const Column& column, const Indices& rows);

/// R reads whole numbers from a file as integers, and never prints those as 1e+05.
std::string level_name(double value);

/// Refuses categories, naming their source.
Array numeric(Values values, const Expression& source);

/// R's factor(): numbers in order of value, FALSE before TRUE, and only the levels that occur.
Values as_category(const Values& values);

/// Where each of `wanted` stands in `among`, or NaN.
Array level_positions(const Names& wanted, const Names& among);

/// Looks each code up in `positions`.
Array recoded(const Array& codes, const Array& positions);

}  // namespace chalkline
