#include "stats/bayes_classifier.hpp"

#include <algorithm>
#include <cmath>
#include <vector>

namespace chalkline {
namespace {

constexpr Index cells = 201;

/// The share of all the points that are of class `k`, at each point of the grid.
Matrix on_grid(const IdealSample& sample, int k, double reach, double step) {
  Matrix shares = Matrix::Zero(cells, cells);
  for (Index i = 0; i < sample.points.rows(); ++i) {
    if (sample.labels[i] != k) continue;
    const Eigen::Array2d place = (sample.points.row(i).array() + reach) / step;
    const Eigen::Array2d past = place - place.floor();
    shares.block<2, 2>(static_cast<Index>(place[0]), static_cast<Index>(place[1])) +=
        Eigen::Vector2d(1 - past[0], past[0]) * Eigen::RowVector2d(1 - past[1], past[1]);
  }
  return shares / sample.points.rows();
}

/// Adds normal noise along one axis. Its variance is in steps of the grid.
Matrix blurring(double variance) {
  Array bell = Array::NullaryExpr(
      cells, [&](Index gap) { return std::exp(static_cast<double>(-gap * gap) / (2 * variance)); });
  // Products of smaller numbers would underflow, which is slow.
  bell = (bell > 1e-140).select(bell, 0) / (2 * bell.sum() - 1);
  return Matrix::NullaryExpr(cells, cells, [&](Index i, Index j) { return bell[std::abs(i - j)]; });
}

}  // namespace

BayesClassifier bayes_classifier(Shape shape, double noise) {
  const IdealSample sample = ideal_sample(shape, noise, 200);
  BayesClassifier found{.cells = cells, .reach = 2.2 + 4 * sample.scatter};
  const double step = 2 * found.reach / (cells - 1);
  // Sharing a point between its neighbours on the grid has spread it a little already.
  const Matrix blur = blurring(std::max(0.25, std::pow(sample.scatter / step, 2) - 1.0 / 6));
  Matrix joint(sample.classes, cells * cells);
  for (int k = 0; k < sample.classes; ++k)
    joint.row(k) = (blur * on_grid(sample, k, found.reach, step) * blur).eval().reshaped();
  found.codes.resize(joint.cols());
  for (Index i = 0; i < joint.cols(); ++i)
    found.error += joint.col(i).sum() - joint.col(i).maxCoeff(&found.codes[i]);
  // Without noise, no shape's classes overlap.
  if (sample.scatter == 0) found.error = 0;
  found.strengths = (joint / (step * step)).reshaped().array().max(1e-300).log();
  return found;
}

}  // namespace chalkline
