#pragma once

#include <optional>
#include <string>
#include <vector>

#include "stats/inference.hpp"
#include "table/table.hpp"

namespace chalkline {

struct Interval {
  double lower = 0;
  double upper = 0;
};

/// One row of a 2 × 2 table.
struct GroupOdds {
  /// With the correction, if one was asked for.
  double events = 0;
  double others = 0;
  double total = 0;
  double risk = 0;
  /// 0 or ∞ if a cell is empty.
  double odds = 0;
  double log_odds = 0;
};

struct OddsTable {
  GroupOdds baseline;
  GroupOdds compared;
  /// Compared over baseline. Absent where that is 0/0 or ∞/∞.
  std::optional<double> odds_ratio;
  std::optional<double> log_odds_ratio;
  /// 81 for "81 % higher odds".
  std::optional<double> percent_change;
  std::optional<double> risk_ratio;
  /// Of the log odds ratio (Woolf's), and the 95 % interval from it. Absent if a cell is empty.
  std::optional<double> standard_error;
  std::optional<Interval> interval;
  bool has_empty_cell = false;
};

/// `counts` are the baseline's non-events and events, then the compared group's.
/// `corrected` adds 0.5 to every cell (Haldane and Anscombe).
OddsTable odds_table(const Vector& counts, bool corrected);

struct Stratum {
  std::string name;
  Vector counts;
};

struct CrossTable {
  /// In the order that `odds_table` takes.
  Vector counts;
  int dropped = 0;
  std::vector<Stratum> strata;
};

/// Counts the rows of `event ~ group` or `event ~ group + stratum`, where event and group are true
/// or false.
CrossTable cross_table(const Table& table, const std::string& formula);

/// What a logistic coefficient does to the odds when its column rises by `units`: e^(units·θ).
struct OddsEffect {
  double log_odds = 0;
  double ratio = 0;
  double percent_change = 0;
  std::optional<Interval> interval;
};

OddsEffect odds_effect(const Coefficient& coefficient, double units);

}  // namespace chalkline
