#pragma once

#include "stats/summary.hpp"

namespace chalkline {

// Each of these passes over the rows that lack a value which it needs. A `group` of "" is none.

struct Histogram {
  /// Round numbers. A bin holds its right end, and the first its left end too, as in R.
  Vector breaks;
  Names groups;
  /// A row for each bin, and a column for each group.
  Matrix counts;
};

/// With about so many bins.
Histogram histogram(const Table& table, const std::string& column, const std::string& group,
                    int bins);

struct BoxPlot {
  std::string group;
  int n = 0;
  Spread spread;
  /// The farthest values within one and a half boxes' lengths of the box, and those beyond them.
  double lower_whisker = 0;
  double upper_whisker = 0;
  Vector outliers;
};

std::vector<BoxPlot> box_plots(const Table& table, const std::string& column,
                               const std::string& group);

/// R's table(), with its margins and each row's shares.
struct Contingency {
  Names rows;
  Names columns;
  Matrix counts;
  Matrix shares;
  Vector row_totals;
  Vector column_totals;
  /// Of all the rows counted.
  Vector row_shares;
  /// The share of all that lie in the fullest cell of their row.
  double purity = 0;
  int n = 0;
};

Contingency contingency(const Table& table, const std::string& column, const std::string& group);

}  // namespace chalkline
