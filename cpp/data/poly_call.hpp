#pragma once

#include "formula/expression.hpp"

namespace chalkline {

/// The arguments of poly(x, 2), poly(x, 2, raw = TRUE) or poly(a, b, degree = 2).
struct PolyCall {
  std::vector<const Expression*> columns;
  int degree = 1;
  bool raw = false;

  explicit PolyCall(const Expression& call);

  /// For each product, the degree of each column, with the first changing fastest.
  [[nodiscard]] std::vector<Indices> products() const;
};

}  // namespace chalkline
