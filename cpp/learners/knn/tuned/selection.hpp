#pragma once

#include <span>

namespace chalkline::tuned {

/// The k-th least, from 1, of values that are 0 or more. It is std::nth_element without the
/// branches that a processor cannot foresee. `spare` is at least as long as `values`.
double kth_least(std::span<const double> values, int k, std::span<double> spare);

}  // namespace chalkline::tuned
