#pragma once

#include <string>
#include <vector>

#include "core/types.hpp"

namespace chalkline::algebra {

/// A single number is a list of one.
using Arguments = std::vector<Array>;

struct Function {
  /// Its own name, and then what R, Python or a textbook also calls it.
  Names names;
  size_t fewest;
  size_t most;
  Array (*value)(const Arguments&);
};

/// Null if there is none of that name.
const Function* function_called(const std::string& name);

/// An operator, between two lists or a list and a single number.
Array operate(const Array& a, const std::string& sign, const Array& b);

}  // namespace chalkline::algebra
