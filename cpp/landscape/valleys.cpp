#include "landscape/valleys.hpp"

namespace chalkline {
namespace {

double well(double t) { return (t * t - 1) * (t * t - 1); }
double well_slope(double t) { return 4 * t * (t * t - 1); }
double well_curvature(double t) { return 12 * t * t - 4; }

}  // namespace

Evaluation TwoValleys::at(const Vector& theta) const {
  const double t = theta[0];
  return {well(t) + 0.3 * t + 0.5, Vector{{well_slope(t) + 0.3}}};
}

Matrix TwoValleys::hessian(const Vector& theta) const {
  return Matrix::Constant(1, 1, well_curvature(theta[0]));
}

Evaluation FourValleys::at(const Vector& theta) const {
  const double a = theta[0];
  const double b = theta[1];
  return {well(a) + well(b) + 0.4 * a + 0.2 * b - 0.15 * a * b + 1,
          Vector{{well_slope(a) + 0.4 - 0.15 * b, well_slope(b) + 0.2 - 0.15 * a}}};
}

Matrix FourValleys::hessian(const Vector& theta) const {
  return Matrix{{well_curvature(theta[0]), -0.15}, {-0.15, well_curvature(theta[1])}};
}

}  // namespace chalkline
