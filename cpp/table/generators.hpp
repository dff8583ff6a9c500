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

}  // namespace chalkline
