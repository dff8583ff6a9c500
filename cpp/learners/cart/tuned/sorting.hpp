#pragma once

#include "learners/cart/splits.hpp"

namespace chalkline::tuned {

/// `rows_by_value` by a radix sort on the values rounded to floats, which never reverses two. Only
/// rows that round alike are then compared.
std::vector<Ranked> rows_by_value(const Array& values);

/// A stable partition without branches. `spare` has room for all the rows.
void partition(std::span<Ranked> rows, const std::vector<unsigned char>& goes_left,
               std::vector<Ranked>& spare);

/// Copies the rows marked 1 to the start of `to`, without branches.
void copy_marked(const std::vector<Ranked>& rows, const std::vector<unsigned char>& marks,
                 std::vector<Ranked>& to);

inline constexpr int most_to_count_out = 256;

/// Sorts a few rows by other ranks. Each one's place is the number that come before it, which is
/// counted four at a time.
void count_out(std::span<const Ranked> rows, const Indices& ranks, std::span<Ranked> to);

}  // namespace chalkline::tuned
