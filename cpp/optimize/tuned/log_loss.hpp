#pragma once

#include "numeric/model_matrix.hpp"
#include "optimize/objective.hpp"

namespace chalkline::tuned {

/// The mean log loss and its gradient, in one pass over X. It also keeps the digits of an error too
/// small to show in 1 − p, which finding separation depends on.
Evaluation mean_log_loss(const ModelMatrix& x, const Vector& y, const Vector& theta);

}  // namespace chalkline::tuned
