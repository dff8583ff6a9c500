#pragma once

// Products with a tall matrix. They take a block of rows at a time, which stays in the cache.

#include <span>

#include "numeric/moments.hpp"

namespace chalkline::tuned {

using Rows = Eigen::Ref<const Matrix>;

/// The column (x − centre) · gain, which is never written out.
struct ScaledColumn {
  const double* x = nullptr;
  double centre = 0;
  double gain = 1;
};

using ScaledColumns = std::span<const ScaledColumn>;

/// How many rows of so many columns make a block.
Index block_for(Index columns);

/// Adds X·θ to `sums`.
void add_product(const Rows& x, const Vector& theta, double* sums);

/// The same for `count` rows from `first` on.
void add_product(ScaledColumns x, Index first, Index count, const double* theta, double* sums);

/// Adds Xᵀ·v to `sums`, for those rows.
void add_transposed_product(ScaledColumns x, Index first, Index count, const double* v,
                            double* sums);

/// X·θ.
Vector product(const Matrix& x, const Vector& theta);

/// Xᵀ·diag(w)·X.
Matrix weighted_gram(ScaledColumns x, const Numbers& weights);

}  // namespace chalkline::tuned
