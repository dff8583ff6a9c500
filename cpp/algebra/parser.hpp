#pragma once

#include "formula/expression.hpp"

namespace chalkline::algebra {

/// Reads algebra as R, Python or a textbook spells it: `x ** 2`, `x.sum()`, `2p(1 - p)`.
Expression parse(const std::string& text, const Names& variables);

/// Whether a sum or a product was written with Σ or Π, and so has a term for each row.
inline bool is_over_rows(const Expression& call) { return !call.labels.empty(); }

}  // namespace chalkline::algebra
