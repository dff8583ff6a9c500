#pragma once

#include "data/frame.hpp"

namespace chalkline {

/// A feature as one column: a category stays whole, with no dummies.
struct Variable {
  std::string name;
  /// Empty for numbers.
  Names levels;
  /// Numbers, or positions in `levels`.
  Array values;
};

/// Of a frame whose formula has no interaction.
std::vector<Variable> variables_of(const Frame& frame);

Names names_of(const std::vector<Variable>& variables);

}  // namespace chalkline
