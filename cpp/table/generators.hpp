#pragma once

#include <cstdint>

#include "table/table.hpp"

namespace chalkline {

enum class Shape : std::uint8_t {
  Blobs,
  Circles,
  Moons,
  Xor,
  Spirals,
  Diagonal,
  ThreeBlobs,
  Wave,
  Hill,
  Day
};

/// Made-up data: x1, x2 and a class (blobs have x3 too); x and y for a wave; x1, x2 and y for a
/// hill; hour and y for a day. `noise` goes from 0 to 1. A larger sample starts with the smaller
/// one's rows. Stored scenes depend on these exact values.
Table generate(Shape shape, double size, double noise, double seed);

/// A shape of classes before its noise, as evenly spread points in x1 and x2.
struct IdealSample {
  Matrix points;
  Indices labels;
  int classes = 2;
  /// The standard deviation of the normal noise that each coordinate then gets.
  double scatter = 0;
};

/// Each class has about `side` squared points.
IdealSample ideal_sample(Shape shape, double noise, int side);

}  // namespace chalkline
