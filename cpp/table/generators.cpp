#include "table/generators.hpp"

#include <cmath>
#include <cstdlib>
#include <numbers>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/random.hpp"

namespace chalkline {
namespace {

using std::numbers::pi;

/// A point before noise is added. `z` is a third feature, or the target of a regression.
struct Ideal {
  double x1 = 0;
  double x2 = 0;
  double z = 0;
  int label = 0;
};

Ideal polar(double radius, double angle, int label) {
  return {radius * std::cos(angle), radius * std::sin(angle), 0, label};
}

/// `u` and `v` are from 0 to 1.
Ideal ideal_point(Shape shape, int row, double u, double v) {
  const int label = row % 2;
  const double side = 2 * label - 1;
  const double a = 4 * u - 2;
  const double b = 4 * v - 2;
  switch (shape) {
    case Shape::Blobs: return {0.9 * side + 0.2, 0.6 * side + 0.2, 0.5 * side, label};
    case Shape::ThreeBlobs: return polar(1.3, 2 * pi * (row % 3) / 3 + 0.4, row % 3);
    case Shape::Circles:
      return polar(label == 1 ? 1.3 + 0.4 * v : 0.7 * std::sqrt(v), 2 * pi * u, label);
    case Shape::Moons:
      return {side * (0.6 - 1.2 * std::cos(pi * u)), side * (0.3 - 1.2 * std::sin(pi * u)), 0,
              label};
    case Shape::Spirals:
      return polar(0.2 + 1.8 * std::sqrt(u), pi * (2.5 * std::sqrt(u) + label), label);
    case Shape::Xor: return {a, b, 0, a * b < 0 ? 1 : 0};
    case Shape::Diagonal: return {a, b, 0, b > a ? 1 : 0};
    case Shape::Wave: return {10 * u, 0, 2 * std::sin(10 * u) + 3 * u};
    case Shape::Day:
      return {std::floor(24 * u), 0, 5 + 3 * std::cos(2 * pi * (std::floor(24 * u) - 23) / 24)};
    case Shape::Hill: break;
  }
  return {a, b, 4 * std::exp(-(a * a + b * b) / 2) + a / 2};
}

/// The standard deviation of the noise on each of x1, x2 and z.
Eigen::Array3d scatter_of(Shape shape, double noise) {
  if (shape == Shape::Wave || shape == Shape::Hill || shape == Shape::Day) return {0, 0, 2 * noise};
  const bool blobs = shape == Shape::Blobs || shape == Shape::ThreeBlobs;
  return Eigen::Array3d::Constant(blobs ? 0.15 + noise : 0.5 * noise);
}

}  // namespace

Table generate(Shape shape, double size, double noise, double seed) {
  limits::rows.enforce(size, "The sample has");
  require_whole(size, "size", 1);
  if (std::isnan(noise) || noise < 0 || noise > 1)
    throw InputError("option", "“noise” must be from 0 to 1.");
  const auto rows = static_cast<int>(size);
  Random random(seed);
  Matrix values(rows, 4);
  for (int row = 0; row < rows; ++row) {
    const double u = random.uniform();
    const Ideal ideal = ideal_point(shape, row, u, random.uniform());
    Eigen::Array3d point{ideal.x1, ideal.x2, ideal.z};
    for (Index j = 0; j < 3; ++j) point[j] += scatter_of(shape, noise)[j] * random.normal();
    values.row(row) << ((point * 1000).round() / 1000).matrix().transpose(), ideal.label;
  }
  if (shape == Shape::Wave || shape == Shape::Day)
    return {rows, {{shape == Shape::Day ? "hour" : "x", values.col(0)}, {"y", values.col(2)}}};
  Table table{rows, {{"x1", values.col(0)}, {"x2", values.col(1)}}};
  if (shape == Shape::Blobs) table.columns.push_back({"x3", values.col(2)});
  table.columns.push_back(shape == Shape::Hill
                              ? Column{"y", values.col(2)}
                              : Column{"class", values.col(3), Names{"A", "B", "C"}});
  return table;
}

IdealSample ideal_sample(Shape shape, double noise, int side) {
  if (shape == Shape::Wave || shape == Shape::Hill || shape == Shape::Day)
    throw InputError("option", "This shape has no classes.");
  const int classes = shape == Shape::ThreeBlobs ? 3 : 2;
  const Index count = Index{side} * side * classes;
  IdealSample sample{Matrix(count, 2), {}, classes, scatter_of(shape, noise)[0]};
  for (int i = 0; i < count; ++i) {
    const auto [across, up] = std::div(i / classes, side);
    // Off the middle of their cells, so that none lies on the diagonal.
    const Ideal ideal =
        ideal_point(shape, i % classes, (across + 0.4999) / side, (up + 0.5001) / side);
    sample.points.row(i) << ideal.x1, ideal.x2;
    sample.labels.push_back(ideal.label);
  }
  return sample;
}

}  // namespace chalkline
