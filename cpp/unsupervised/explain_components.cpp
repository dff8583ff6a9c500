#include "unsupervised/explain_components.hpp"

#include <cmath>
#include <numbers>

#include "core/error.hpp"

namespace chalkline {
namespace {

Eigen::Vector2d direction(double degrees) {
  const double radians = degrees * std::numbers::pi / 180;
  return {std::cos(radians), std::sin(radians)};
}

}  // namespace

AlongLine project_on_line(const Table& table, const PcaOptions& options, double angle) {
  const Points points = points_of(table, options.formula, options.standardize);
  const Matrix& x = points.x;
  if (x.cols() != 2 || x.rows() < 2)
    throw InputError("option", "A line needs two columns and two rows.");
  const Eigen::Matrix2d covariance = x.transpose().lazyProduct(x) / (x.rows() - 1);
  const auto variance_at = [&](double degrees) {
    const Eigen::Vector2d u = direction(degrees);
    const double variance = u.dot(covariance * u);
    return variance > 1e-14 * covariance.trace() ? variance : 0;
  };
  const Vector angles = Vector::LinSpaced(181, -90, 90);
  const Vector scores = x * Vector(direction(angle));
  return {scores,
          points.scaling.undone(scores * direction(angle).transpose()),
          variance_at(angle),
          variance_at(angle + 90),
          angles.unaryExpr(variance_at),
          (angles.array() + 90).unaryExpr(variance_at)};
}

Matrix rebuild_rows(Matrix rows, const Scaling& scaling, const Vector& loadings, int k) {
  const Index m = rows.cols();
  if (scaling.centre.size() != m || scaling.spread.size() != m || k < 0 || k * m > loadings.size())
    throw InputError("option", "The rows and the components do not match.");
  scaling.apply(rows);
  const Matrix kept = Matrix::Map(loadings.data(), m, k);
  const Matrix scores = rows * kept;
  return scaling.undone(scores * kept.transpose());
}

}  // namespace chalkline
