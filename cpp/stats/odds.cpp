#include "stats/odds.hpp"

#include <cmath>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "stats/distributions.hpp"

namespace chalkline {
namespace {

GroupOdds group_odds(double others, double events) {
  const double total = events + others;
  return {events, others, total, events / total, events / others, std::log(events / others)};
}

std::optional<double> if_defined(double value) {
  return std::isnan(value) ? std::nullopt : std::optional(value);
}

void check_counts(const Vector& counts) {
  const Array cells = counts;
  if (cells.size() != 4 || !cells.allFinite() || (cells < 0 || cells != cells.floor()).any()) {
    throw InputError("option", "A 2 × 2 table needs four counts, each a whole number from 0 up.");
  }
  if (cells.head(2).sum() == 0 || cells.tail(2).sum() == 0) {
    throw InputError("no-rows",
                     "One of the two groups is empty, so it has no odds to compare. "
                     "Give each group a count above 0.");
  }
}

}  // namespace

OddsTable odds_table(const Vector& counts, bool corrected) {
  check_counts(counts);
  const Array cells = counts.array() + (corrected ? 0.5 : 0);
  OddsTable table{group_odds(cells[0], cells[1]), group_odds(cells[2], cells[3])};
  const double ratio = table.compared.odds / table.baseline.odds;

  table.odds_ratio = if_defined(ratio);
  table.log_odds_ratio = if_defined(std::log(ratio));
  table.percent_change = if_defined(100 * (ratio - 1));
  table.risk_ratio = if_defined(table.compared.risk / table.baseline.risk);
  table.has_empty_cell = counts.minCoeff() == 0;
  if (cells.minCoeff() > 0) {
    const double se = std::sqrt(cells.inverse().sum());
    table.standard_error = se;
    table.interval = {ratio * std::exp(-critical_value_95() * se),
                      ratio * std::exp(critical_value_95() * se)};
  }
  return table;
}

CrossTable cross_table(const Table& table, const std::string& formula) {
  const Frame frame = training_frame(table, formula);
  const std::vector<Feature>& features = frame.features;
  if (frame.target.kind != Values::Kind::Logical || features.size() < 2 || features.size() > 3 ||
      features[1].levels != Names{"FALSE", "TRUE"} || !features.back().is_category()) {
    throw InputError("formula",
                     "A 2 × 2 table needs two different yes-or-no columns, and any "
                     "column that it is split by must hold categories.");
  }
  CrossTable crossed{.counts = Vector::Zero(4), .dropped = frame.dropped};
  const bool split = features.size() == 3;
  if (split) {
    limits::classes.enforce(static_cast<double>(features[2].levels.size()),
                            in_quotes(features[2].label) + " has");
    for (const auto& level : features[2].levels) crossed.strata.push_back({level, Vector::Zero(4)});
  }
  for (Index i = 0; i < frame.size(); ++i) {
    const auto cell = static_cast<Index>(2 * features[1].codes[i] + frame.target.data[i]);
    ++crossed.counts[cell];
    if (split) ++crossed.strata[static_cast<size_t>(features[2].codes[i])].counts[cell];
  }
  return crossed;
}

OddsEffect odds_effect(const Coefficient& coefficient, double units) {
  const double shift = units * coefficient.estimate;
  OddsEffect effect{shift, std::exp(shift), 100 * std::expm1(shift)};
  if (!std::isnan(coefficient.se)) {
    const double reach = critical_value_95() * std::abs(units) * coefficient.se;
    effect.interval = {std::exp(shift - reach), std::exp(shift + reach)};
  }
  return effect;
}

}  // namespace chalkline
