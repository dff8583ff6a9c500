#pragma once

#include "core/host.hpp"
#include "formula/evaluator.hpp"

namespace chalkline {

/// R's grepl(), sub(), gsub(), substr() or nchar(), with its arguments sorted out.
struct TextCall {
  /// The position, among the call's operands, of the text.
  size_t subject = 0;
  Pattern pattern;
  std::string replacement;
  /// Of substr(), from 1.
  int first = 1;
  int last = 0;

  static bool is_one(const Expression& call);
  explicit TextCall(const Expression& call);
};

/// `texts` holds the call's text. A missing one stays missing, but does not match in grepl().
Column apply_to_text(const Expression& call, const Column& texts);

}  // namespace chalkline
