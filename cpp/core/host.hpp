#pragma once

#include <optional>

#include "core/types.hpp"

namespace chalkline {

/// A regular expression or, if it is fixed, plain text.
struct Pattern {
  std::string text;
  bool is_fixed = false;
  bool ignores_case = false;
  /// Whether every match counts, or only the first.
  bool is_global = false;
};

/// What the program around the engine does for it. A browser has regular expressions already, and
/// the standard library's would add a tenth to the module.
struct Host {
  void (*report_progress)(double share) = nullptr;
  /// 1 for each text that has a match. Both give nothing if the pattern is faulty.
  std::optional<Indices> (*search)(const Pattern& pattern, const Names& texts) = nullptr;
  std::optional<Names> (*replace)(const Pattern& pattern, const std::string& replacement,
                                  const Names& texts) = nullptr;
};

inline Host host;

}  // namespace chalkline
