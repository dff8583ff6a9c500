#pragma once

#include <optional>
#include <string>

#include "formula/expression.hpp"

namespace chalkline {

struct Formula {
  /// None in `~ a + b`.
  std::optional<Expression> target;
  Expression features;
};

Formula parse_formula(const std::string& text);

[[noreturn]] void refuse_missing_target();

Expression parse_expression(const std::string& text);

}  // namespace chalkline
