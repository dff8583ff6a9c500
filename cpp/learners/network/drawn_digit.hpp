#pragma once

#include <vector>

#include "core/types.hpp"

namespace chalkline {

/// A drawing as the digits were recorded: stretched to fill 32 × 32 dots from top to bottom, with
/// the inked dots counted in blocks of 4 × 4. Each stroke is x, y, x, y, …, with y upwards.
Vector pixels_of_strokes(const std::vector<Vector>& strokes);

}  // namespace chalkline
