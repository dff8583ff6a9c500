#include "learners/network/drawn_digit.hpp"

#include <algorithm>

namespace chalkline {
namespace {

using Place = Eigen::Vector2d;

struct Segment {
  Place from;
  Place to;
};

double distance(const Place& dot, const Segment& segment) {
  const Place along = segment.to - segment.from;
  const double share =
      along.isZero(0) ? 0
                      : std::clamp((dot - segment.from).dot(along) / along.squaredNorm(), 0.0, 1.0);
  return (dot - segment.from - share * along).norm();
}

}  // namespace

Vector pixels_of_strokes(const std::vector<Vector>& strokes) {
  std::vector<Segment> segments;
  Eigen::Array2d low = Eigen::Array2d::Constant(infinity);
  Eigen::Array2d high = -low;
  for (const Vector& stroke : strokes) {
    for (Index i = 0; i + 1 < stroke.size(); i += 2) {
      segments.push_back({stroke.segment<2>(std::max<Index>(0, i - 2)), stroke.segment<2>(i)});
      low = low.min(segments.back().to.array());
      high = high.max(segments.back().to.array());
    }
  }
  Vector pixels = Vector::Zero(64);
  if (segments.empty()) return pixels;
  // The recorded digits are about 20 dots wide, with a line about 6 dots thick.
  constexpr double radius = 3;
  const Eigen::Array2d size = (high - low).max(1e-9);
  const double up = std::min((32 - 2 * radius) / size[1], 40 / size[0]);
  const Eigen::Array2d scale{std::min(up, 15.5 / size[0]), up};
  for (Segment& segment : segments) {
    for (Place* end : {&segment.from, &segment.to})
      *end = (end->array() - (low + high) / 2) * scale;
  }
  for (int row = 0; row < 32; ++row) {
    for (int column = 0; column < 32; ++column) {
      const Place dot{column - 15.5, 15.5 - row};
      if (std::ranges::any_of(segments,
                              [&](const Segment& each) { return distance(dot, each) <= radius; }))
        ++pixels[row / 4 * 8 + column / 4];
    }
  }
  return pixels;
}

}  // namespace chalkline
