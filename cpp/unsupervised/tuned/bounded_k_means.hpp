#pragma once

#include "unsupervised/k_means.hpp"

namespace chalkline::tuned {

/// `lloyd` with Hamerly's bound: a point is looked at again only once the centres have moved far
/// enough to use up its lead. `across` is the transpose of `x`. It also stops, unsettled,
/// after a round in which no more than `few` points change sides.
KMeans bounded_k_means(const Matrix& x, const Matrix& across, const Matrix& start, Index few = 0);

}  // namespace chalkline::tuned
