#pragma once

#include "learners/fit.hpp"

namespace chalkline {

/// Boosting's mean squared error, or share of mistakes, at the start and after each round.
struct RoundErrors {
  Vector training;
  Vector validated;
};

/// One fit to each fold serves for every number of rounds.
RoundErrors cross_validate_rounds(const Table& table, const Spec& spec, double folds, double seed);

}  // namespace chalkline
