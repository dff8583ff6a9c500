#pragma once

#include "core/types.hpp"

namespace chalkline {

/// What is left to learn. The matrices have the shape of the scores.
struct Residuals {
  /// y − score or, for classes, y − p: the way down the loss.
  Matrix values;
  /// p(1 − p). Empty for numbers, where it is 1.
  Matrix curvatures;
  /// The mean squared error, or the mean log loss.
  double loss = 0;
};

/// `y` has numbers if there are 0 classes, or else the classes' positions.
Residuals residuals_of(const Matrix& scores, const Vector& y, int classes);

/// AdaBoost's e^(−y·F) with y of ±1, where the scores are the log-odds 2F, as shares of their sum.
Vector adaboost_weights(const Vector& scores, const Vector& y);

}  // namespace chalkline
