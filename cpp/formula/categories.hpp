#pragma once

#include "formula/evaluator.hpp"

namespace chalkline {

/// As R sorts English words: by their letters, and then small before capital.
Names sorted_union(Names all, const Names& more);

Values factor(const Evaluator& evaluator, const Expression& call);
Values relevel(const Evaluator& evaluator, const Expression& call);

/// Each branch is worked out only on its own rows, so ifelse(x > 0, log(x), 0) is fine.
Values if_else(const Evaluator& evaluator, const Expression& call);

/// `values %in% list`.
Values membership(const Evaluator& evaluator, const Values& values, const Expression& list);

/// The items of c(…) or of a:b, or else the one expression, as labels or as numbers.
Names labels_in(const Evaluator& evaluator, const Expression& list);
Vector numbers_in(const Evaluator& evaluator, const Expression& list);

Vector quantiles(const Evaluator& evaluator, const Expression& x, const Vector& shares);

/// The intervals of a call of cut().
struct Bins {
  /// What is being cut.
  const Expression* x = nullptr;
  Vector breaks;
  Names labels;
  /// Whether an interval holds its right end, and whether the outer ones hold both.
  bool right = true;
  bool closed = false;
  /// Whether the breaks come from the data. New values beyond them then join the outer bins.
  bool are_learned = false;
};

Bins bins_of(const Evaluator& evaluator, const Expression& call);
Values cut(const Evaluator& evaluator, const Expression& call);

}  // namespace chalkline
