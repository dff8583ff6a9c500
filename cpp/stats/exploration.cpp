#include "stats/exploration.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "formula/values.hpp"

namespace chalkline {
namespace {

Indices usable_rows(const Table& table, const std::string& column, const std::string& group) {
  const Names needed = group.empty() ? Names{column} : Names{column, group};
  Indices rows = table.complete_rows(needed);
  if (rows.empty())
    throw InputError("no-rows", "No row has a value for " + quoted_list(needed) + ".");
  return rows;
}

Array numbers_at(const Table& table, const std::string& name, const Indices& rows) {
  return numeric(values_at(table.column(name), rows),
                 {.kind = Expression::Kind::Name, .word = name});
}

Values groups_at(const Table& table, const std::string& name, const Indices& rows) {
  if (name.empty()) return {Values::Kind::Category, Array::Zero(std::ssize(rows)), {""}};
  Values groups = as_category(values_at(table.column(name), rows));
  limits::groups.enforce(static_cast<double>(groups.levels.size()), in_quotes(name) + " has");
  return groups;
}

/// The nearest of 1, 2 and 5 times a power of ten.
double round_step(double step) {
  const double unit = std::pow(10, std::floor(std::log10(step)));
  for (const double multiple : {1, 2, 5}) {
    if (step < 1.42 * multiple * unit) return multiple * unit;
  }
  return 10 * unit;
}

}  // namespace

Histogram histogram(const Table& table, const std::string& column, const std::string& group,
                    int bins) {
  require_whole(bins, "bins", 1, 200);
  const Indices rows = usable_rows(table, column, group);
  const Array x = numbers_at(table, column, rows);
  const Values groups = groups_at(table, group, rows);
  const double range = x.maxCoeff() - x.minCoeff();
  const bool are_whole = (x == x.round()).all();
  const bool is_flat = !(range > 1e-9 * x.abs().maxCoeff());
  double step = round_step(is_flat ? std::max(std::abs(x[0]), 1.0) : range / bins);
  if (are_whole) step = std::max(step, 1.0);
  // Whole numbers that have a bin each stand in its middle.
  const double shift = are_whole && step == 1 ? 0.5 : 0;
  const Array places = (x - shift) / step;
  const double first = std::floor(places.minCoeff() + 1e-7);
  const auto count = static_cast<Index>(std::max(1.0, std::ceil(places.maxCoeff() - 1e-7) - first));
  Histogram found{
      (Array::LinSpaced(count + 1, 0, static_cast<double>(count)) + first) * step + shift,
      groups.levels, Matrix::Zero(count, std::ssize(groups.levels))};
  for (Index i = 0; i < x.size(); ++i) {
    const auto bin = static_cast<Index>(std::ceil(places[i] - 1e-7) - first) - 1;
    ++found.counts(std::clamp<Index>(bin, 0, count - 1), static_cast<Index>(groups.data[i]));
  }
  return found;
}

std::vector<BoxPlot> box_plots(const Table& table, const std::string& column,
                               const std::string& group) {
  const Indices rows = usable_rows(table, column, group);
  const Values groups = groups_at(table, group, rows);
  std::vector<Indices> members(groups.levels.size());
  for (int i = 0; i < std::ssize(rows); ++i)
    members[static_cast<size_t>(groups.data[i])].push_back(rows[i]);
  std::vector<BoxPlot> all;
  for (size_t k = 0; k < members.size(); ++k) {
    const Array x = in_order(numbers_at(table, column, members[k]));
    const Spread spread = spread_of(x);
    const double reach = 1.5 * (spread.upper_quartile - spread.lower_quartile);
    const Index below = (x < spread.lower_quartile - reach).count();
    const Index above = (x > spread.upper_quartile + reach).count();
    Vector outliers(below + above);
    outliers.head(below) = x.head(below);
    outliers.tail(above) = x.tail(above);
    all.push_back({groups.levels[k], static_cast<int>(x.size()), spread, x[below],
                   x[x.size() - 1 - above], outliers});
  }
  return all;
}

Contingency contingency(const Table& table, const std::string& column, const std::string& group) {
  const Indices rows = usable_rows(table, column, group);
  const Values down = groups_at(table, column, rows);
  const Values across = groups_at(table, group, rows);
  Matrix counts = Matrix::Zero(std::ssize(down.levels), std::ssize(across.levels));
  for (Index i = 0; i < down.data.size(); ++i)
    ++counts(static_cast<Index>(down.data[i]), static_cast<Index>(across.data[i]));
  const Vector totals = counts.rowwise().sum();
  return {down.levels,
          across.levels,
          counts,
          counts.array().colwise() / totals.array(),
          totals,
          counts.colwise().sum().transpose(),
          totals / totals.sum(),
          counts.size() > 0 ? counts.rowwise().maxCoeff().sum() / totals.sum() : 0,
          static_cast<int>(rows.size())};
}

}  // namespace chalkline
