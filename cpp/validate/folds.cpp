#include "validate/folds.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/random.hpp"
#include "derive/derivation.hpp"

namespace chalkline {

Split split_rows(int rows, double test_share, double seed) {
  if (std::isnan(test_share) || test_share <= 0 || test_share >= 1)
    throw InputError("option", "“testShare” must be between 0 and 1.");
  if (rows < 2)
    throw InputError("too-few-rows", "It takes two rows to have one to train on and one to test.");
  const Indices order = Random(seed).permutation(rows);
  const auto cut = order.begin() + std::clamp<Index>(std::lround(test_share * rows), 1, rows - 1);
  Split split{{cut, order.end()}, {order.begin(), cut}};
  std::ranges::sort(split.train);
  std::ranges::sort(split.test);
  return split;
}

Indices assign_folds(const Table& table, const std::string& formula, double folds, double seed) {
  return folds_of(training_frame(table, formula), table.rows, folds, seed);
}

Indices folds_of(const Frame& frame, int table_rows, double folds, double seed) {
  require_whole(folds, "folds", 2);
  const auto rows = static_cast<int>(frame.size());
  if (rows < 2) throw InputError("too-few-rows", "Cross-validation needs at least two rows.");
  Indices order = Random(seed).permutation(rows);
  const auto few = static_cast<int>(limits::classes.most);
  if (distinct_values(frame.target.data, few + 1) <= few) {
    // Classes are taken as they turn up, so that their names do not matter.
    std::map<double, size_t> turn;
    for (const int i : order) turn.emplace(frame.target.data[i], turn.size());
    std::ranges::stable_sort(order, {}, [&](int i) { return turn[frame.target.data[i]]; });
  }
  const auto count = static_cast<int>(std::min<double>(folds, rows));
  Indices fold_of(table_rows, -1);
  for (int place = 0; place < rows; ++place) fold_of[frame.rows[order[place]]] = place % count;
  return fold_of;
}

Split split_at(const Indices& fold_of, int fold) {
  Split split;
  for (int row = 0; row < std::ssize(fold_of); ++row) {
    if (fold_of[row] >= 0) (fold_of[row] == fold ? split.test : split.train).push_back(row);
  }
  return split;
}

std::pair<Table, Table> divided(const Table& table, const Split& split) {
  std::pair parts(table.subset(split.train), table.subset(split.test));
  for (size_t j = 0; j < table.columns.size(); ++j) {
    const auto& [name, values, levels, rule] = table.columns[j];
    if (!rule) continue;
    const std::string learned = frozen_rule(parts.first, *rule);
    for (Table* part : {&parts.first, &parts.second}) {
      Column fresh = derive_column(*part, learned);
      part->columns[j] = {name, std::move(fresh.values), std::move(fresh.levels), rule};
    }
  }
  return parts;
}

}  // namespace chalkline
