#pragma once

#include "formula/evaluator.hpp"

namespace chalkline {

/// Any function that a formula may use, but for poly(), offset() and cbind(), which shape the
/// model.
Values call_function(const Evaluator& evaluator, const Expression& call);

/// Whether it is one number learned from a column: mean(), median(), sd(), min(), max(),
/// quantile().
bool is_statistic(const Expression& call);

bool varies_by_row(const Expression& expression, const Table& table);

}  // namespace chalkline
