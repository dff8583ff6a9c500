#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "core/types.hpp"

namespace chalkline {

/// A name in a question's formulas, and the values that it is tried at.
struct AlgebraVariable {
  std::string name;
  double from;
  double to;
  /// 0 for any value between them.
  double by;
  /// It has a value for each row.
  bool is_list;
  /// If not empty, it is not drawn, but worked out from those before it.
  std::string formula;
};

/// How a formula stands to another, at every point that was tried.
enum class Likeness : std::uint8_t {
  Same,
  /// Within a thousandth, as with 2.718 for e.
  Near,
  /// A constant times it, such as −1.
  Multiple,
  TimesRows,
  OverRows,
  Different,
};

/// A point at which two formulas differ. Its numbers are round if that can be.
struct Counterexample {
  /// For each variable, one number or a list.
  std::vector<Vector> values;
  Vector given;
  Vector wanted;
};

struct FormulaComparison {
  Likeness likeness;
  double factor;
  std::optional<Counterexample> counterexample;
};

/// Judges by value, at drawn points. If there are lists, and no variable n, then n is their length.
FormulaComparison compare_formulas(const std::string& given, const std::string& wanted,
                                   const std::vector<AlgebraVariable>& variables);

}  // namespace chalkline
