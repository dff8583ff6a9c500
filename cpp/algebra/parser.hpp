#pragma once

#include "formula/expression.hpp"

namespace chalkline::algebra {

/// Reads algebra as R, Python or a textbook spells it: `x ** 2`, `x.sum()`, `2p(1 - p)`.
Expression parse(const std::string& text, const Names& variables);

}  // namespace chalkline::algebra
