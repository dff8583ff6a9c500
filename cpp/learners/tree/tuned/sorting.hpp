#pragma once

#include "learners/tree/splits.hpp"

namespace chalkline::tuned {

/// `rows_by_value` by a radix sort on the values rounded to floats, which never reverses two. Only
/// rows that round alike are then compared.
std::vector<Ranked> rows_by_value(const Array& values);

/// A stable partition without branches. `spare` has room for all the rows.
void partition(std::span<Ranked> rows, const std::vector<unsigned char>& goes_left,
               std::vector<Ranked>& spare);

}  // namespace chalkline::tuned
