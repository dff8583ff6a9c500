#include "numeric/scaling.hpp"

#include <cmath>

namespace chalkline {

Scaling Scaling::none(Index columns) { return {Vector::Zero(columns), Vector::Ones(columns)}; }

Scaling Scaling::standardizing(const Matrix& x, bool has_intercept) {
  Scaling scaling = none(x.cols());
  for (Index j = has_intercept ? 1 : 0; j < x.cols(); ++j) {
    if (has_intercept) scaling.centre[j] = x.col(j).mean();
    const double spread = standard_deviation(x.col(j));
    if (spread > 0) scaling.spread[j] = spread;
  }
  return scaling;
}

Scaling Scaling::centring(const Matrix& x, bool standardize) {
  Scaling scaling = standardize ? standardizing(x, false) : none(x.cols());
  scaling.centre = x.colwise().mean();
  return scaling;
}

void Scaling::apply(Matrix& x) const {
  for (Index j = 0; j < x.cols(); ++j) x.col(j) = (x.col(j).array() - centre[j]) / spread[j];
}

Matrix Scaling::undone(Matrix x) const {
  for (Index j = 0; j < x.cols(); ++j) {
    for (double& value : x.col(j)) {
      value = value * spread[j] + centre[j];
      // What is left of a 0 is rounding.
      if (std::abs(value) < 1e-13 * std::abs(centre[j])) value = 0;
    }
  }
  return x;
}

Vector Scaling::to_data_units(const Vector& theta) const {
  Vector original = theta.cwiseQuotient(spread);
  original[0] -= original.dot(centre);
  return original;
}

}  // namespace chalkline
