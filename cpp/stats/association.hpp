#pragma once

#include "table/table.hpp"

namespace chalkline {

/// Pearson's r of each pair of numeric columns, on the rows that have both. NaN if one is constant.
Matrix correlations(const Table& table);

/// How well one feature, taken alone, goes with the target.
struct Association {
  std::string feature;
  /// Pearson's r, with two labels as 0 and 1. With more labels it has no sign: it is the
  /// correlation ratio η or, between two categories, Cramér's V.
  double correlation = not_available;
  bool has_sign = false;
  /// In bits, with numbers in bins of equal counts.
  double information = 0;
};

/// For every other column of the table.
std::vector<Association> associations(const Table& table, const std::string& target);

/// Between the first few hundred complete rows, with each column standardised.
struct Distances {
  /// Of every pair, over their mean.
  Vector relative;
  /// A row's distance to its nearest neighbour over that to its farthest, averaged.
  double nearest_to_farthest = not_available;
};

Distances distances_between_rows(const Table& table);

}  // namespace chalkline
