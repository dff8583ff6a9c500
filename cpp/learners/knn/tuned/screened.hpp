#pragma once

#include <functional>

#include "learners/knn/neighbours.hpp"

namespace chalkline::tuned {

/// Euclidean search in many dimensions, where no tree can pass over a cell. Every distance is
/// worked out in single precision, as ‖q‖² + ‖x‖² − 2 q·x, and only the rows that may be within
/// reach are measured truly. So it finds exactly what `Neighbours::scan` does.
void search_screened(const Neighbours& model, const Matrix& queries,
                     const std::function<void(Index query, const Neighbourhood&)>& use);

}  // namespace chalkline::tuned
