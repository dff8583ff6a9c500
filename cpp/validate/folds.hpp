#pragma once

#include <utility>

#include "data/frame.hpp"

namespace chalkline {

/// Positions in a table, in ascending order.
struct Split {
  Indices train;
  Indices test;
};

Split split_rows(int rows, double test_share, double seed);

/// Each row's fold, or −1 if the formula drops it. The folds depend only on the rows, the target
/// and the seed. A target with few values, be they classes or numbers, is spread evenly over them.
Indices assign_folds(const Table& table, const std::string& formula, double folds, double seed);

/// The same for a frame of a table of so many rows.
Indices folds_of(const Frame& frame, int table_rows, double folds, double seed);

/// One fold to test on, and the others to train on.
Split split_at(const Indices& fold_of, int fold);

/// The two sets of rows, with whatever their columns' rules learn learned from the first alone.
std::pair<Table, Table> divided(const Table& table, const Split& split);

}  // namespace chalkline
