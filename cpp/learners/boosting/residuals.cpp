// Compiled for speed: it runs for each row.

#include "learners/boosting/residuals.hpp"

#include "learners/boosting/tuned/two_classes.hpp"
#include "optimize/softmax.hpp"

namespace chalkline {

Residuals residuals_of(const Matrix& scores, const Vector& y, int classes) {
  if (classes == 2) return tuned::two_class_residuals(scores.data(), y);
  Residuals found;
  if (classes == 0) {
    found.values = y - scores.col(0);
    found.loss = found.values.squaredNorm() / static_cast<double>(y.size());
    return found;
  }
  const Matrix p = softmax(scores);
  found = {-p, p.array() * (1 - p.array()), softmax_losses(scores, y).mean()};
  for (Index row = 0; row < y.size(); ++row) found.values(row, static_cast<Index>(y[row])) += 1;
  return found;
}

Vector adaboost_weights(const Vector& scores, const Vector& y) {
  const Array wrongness = (0.5 - y.array()) * scores.array();
  const Array weights = (wrongness - wrongness.maxCoeff()).exp();
  return weights / weights.sum();
}

}  // namespace chalkline
