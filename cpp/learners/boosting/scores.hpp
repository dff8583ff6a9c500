#pragma once

#include <functional>

#include "learners/boosting/boosting.hpp"

namespace chalkline {

/// The scores before any tree, with one column, or one for each of three classes or more.
Matrix starting_scores(const Boosting::State& state, Index rows);

/// The scores after the last round. `visit` is shown them at the start, and after each round.
Matrix scores_by_round(const Boosting::State& state, const Frame& frame,
                       const std::function<void(const Matrix&)>& visit);

Answers answers_from(const Matrix& scores, int classes);

}  // namespace chalkline
