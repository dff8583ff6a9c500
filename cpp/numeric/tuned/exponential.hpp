#pragma once

#include "numeric/moments.hpp"

namespace chalkline::tuned {

/// e^−|x| for `count` numbers, to within two units in the last place. `to` may be `from`.
void exp_of_minus_size(const double* from, Index count, double* to);

Array exp_of_minus_size(const Numbers& values);

}  // namespace chalkline::tuned
