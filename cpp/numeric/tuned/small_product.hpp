#pragma once

// Products of matrices that fit in the cache, for which Eigen spends most of its time on packing.

#include "core/types.hpp"

namespace chalkline::tuned {

/// A·B.
Matrix times(const Eigen::Ref<const Matrix>& a, const Matrix& b);

/// A·Bᵀ.
Matrix times_transposed(const Eigen::Ref<const Matrix>& a, const Matrix& b);

}  // namespace chalkline::tuned
