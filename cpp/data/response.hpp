#pragma once

#include "data/frame.hpp"

namespace chalkline {

/// Leaves out the frame's rows that have weight 0 or no counts, and fills in its target and
/// weights.
void read_response(const Table& table, Frame& frame);

/// A frame of counts as rows of one class each, weighted by how many there are.
struct WrittenOut {
  /// Positions in the frame. One is listed twice if it has both classes.
  Indices rows;
  Vector is_event;
  Vector weights;
};

WrittenOut written_out(const Frame& frame);

}  // namespace chalkline
