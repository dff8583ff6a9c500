#include "stats/summary.hpp"

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

#include "core/limits.hpp"
#include "formula/values.hpp"

namespace chalkline {
namespace {

ColumnSummary summary_of(const Table& table, const Column& column) {
  Array present = column.values(table.complete_rows({column.name}));
  const Index n = present.size();
  ColumnSummary summary{.name = column.name, .missing = table.rows - static_cast<int>(n)};
  if (n == 0) return summary;
  std::ranges::sort(std::span(present.data(), n));
  summary.distinct = 1 + static_cast<int>((present.head(n - 1) != present.tail(n - 1)).count());
  if (!column.levels) {
    summary.spread = spread_of(present);
    if (summary.distinct > limits::classes.most) return summary;
  }
  Values category = as_category({column.levels ? Values::Kind::Category : Values::Kind::Number,
                                 present, column.levels.value_or(Names{})});
  summary.counts = Vector::Zero(std::ssize(category.levels));
  for (const double code : category.data) ++summary.counts[static_cast<Index>(code)];
  summary.levels = std::move(category.levels);
  return summary;
}

}  // namespace

Spread spread_of(const Array& sorted) {
  return {sorted[0],
          quantile(sorted, 0.25),
          quantile(sorted, 0.5),
          sorted.mean(),
          quantile(sorted, 0.75),
          sorted[sorted.size() - 1],
          standard_deviation(sorted)};
}

std::vector<ColumnSummary> summarize(const Table& table) {
  std::vector<ColumnSummary> all;
  all.reserve(table.columns.size());
  for (const Column& column : table.columns) all.push_back(summary_of(table, column));
  return all;
}

}  // namespace chalkline
