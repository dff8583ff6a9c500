#pragma once

// One pass over a column, with several running totals so that no addition waits for the last.

#include "numeric/moments.hpp"

namespace chalkline::tuned {

struct Totals {
  double sum = 0;
  double least = infinity;
  double greatest = -infinity;
};

Totals totals_of(const Numbers& values);

/// Σ ((x − centre)·scale)².
double sum_of_squares(const Numbers& values, double centre, double scale);

bool all_finite(const Numbers& values);

}  // namespace chalkline::tuned
