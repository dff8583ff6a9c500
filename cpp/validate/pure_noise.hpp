#pragma once

#include "core/types.hpp"

namespace chalkline {

/// Shares right, by ten-fold cross-validation, of a classifier on the ten features that go best
/// with the class. Classes and features are all drawn at random, so nothing can beat a coin.
struct NoiseSelection {
  /// With the ten chosen on all the rows, or afresh from each fold's training rows.
  double chosen_before = 0;
  double chosen_within = 0;
};

NoiseSelection select_from_noise(int rows, int features, double seed);

/// Classifiers that toss a coin, all scored on the same test rows.
struct CoinTosses {
  /// Each one's share right.
  Vector scores;
  int best = 0;
  /// The best one's share on a thousand more rows.
  double afterwards = 0;
};

/// More tries start with the same ones as fewer.
CoinTosses best_of_tries(int rows, int tries, double seed);

}  // namespace chalkline
