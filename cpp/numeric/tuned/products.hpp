#pragma once

// Products with a tall matrix. They take a block of rows at a time, which stays in the cache.

#include "numeric/moments.hpp"

namespace chalkline::tuned {

using Rows = Eigen::Ref<const Matrix>;

/// How many rows of X make a block.
Index block_for(const Matrix& x);

/// Adds X·θ to `sums`.
void add_product(const Rows& x, const Vector& theta, double* sums);

/// Adds Xᵀ·v to `sums`.
void add_transposed_product(const Rows& x, const double* v, Vector& sums);

/// X·θ.
Vector product(const Matrix& x, const Vector& theta);

/// Xᵀ·diag(w)·X.
Matrix weighted_gram(const Matrix& x, const Numbers& weights);

}  // namespace chalkline::tuned
