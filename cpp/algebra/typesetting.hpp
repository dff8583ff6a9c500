#pragma once

#include <string>

#include "core/types.hpp"

namespace chalkline {

struct Typeset {
  std::string tex;
  /// Its variables and functions, each once. The number e counts as exp.
  Names uses;
};

/// A student's formula as a textbook would print it. Throws if it cannot be read.
Typeset typeset(const std::string& text, const Names& variables);

}  // namespace chalkline
