#pragma once

#include "data/frame.hpp"

namespace chalkline {

/// The target of a regression. TRUE is 1.
Vector numeric_target(const Frame& frame);

struct Classes {
  Names names;
  /// Each row's position in `names` or, for counts, the event's share.
  Vector codes;
};

/// The target of a classifier: at least two classes, sorted as R sorts them.
Classes class_target(const Frame& frame);

/// Of rows to test on: numbers or, if there are classes, positions among them. Another is refused.
Vector known_targets(const Frame& frame, const Names& classes);

}  // namespace chalkline
