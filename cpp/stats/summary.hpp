#pragma once

#include <optional>

#include "table/table.hpp"

namespace chalkline {

/// As R's summary() and sd(), with its default quantiles (type 7).
struct Spread {
  double least = 0;
  double lower_quartile = 0;
  double median = 0;
  double mean = 0;
  double upper_quartile = 0;
  double greatest = 0;
  double sd = 0;
};

Spread spread_of(const Array& sorted);

struct ColumnSummary {
  std::string name;
  int missing = 0;
  int distinct = 0;
  /// For a numeric column with at least one value.
  std::optional<Spread> spread;
  /// For text, and for numbers with at most 50 different values.
  Names levels;
  Vector counts;
};

std::vector<ColumnSummary> summarize(const Table& table);

}  // namespace chalkline
