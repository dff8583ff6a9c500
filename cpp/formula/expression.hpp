#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "table/table.hpp"

namespace chalkline {

/// A piece of R syntax.
struct Expression {
  enum class Kind : std::uint8_t {
    Number,
    Text,
    Name,
    Call,
    Unary,
    /// `a + b - c` as one node, so that a long formula is not a deep one.
    Chain,
    Group,
  };

  Kind kind = Kind::Number;
  /// The text, the name, the function or the unary operator.
  std::string word;
  double number = 0;
  std::vector<Expression> operands;
  /// A chain's operators, or the names of a call's arguments ("" where none was given).
  Names labels;

  [[nodiscard]] bool is_call(const std::string& function) const {
    return kind == Kind::Call && word == function;
  }
};

/// The expression as R spells it in the name of a term.
std::string deparse(const Expression& expression);

/// With every digit that it takes to read the same number back: a row may sit on a median.
std::string exact_text(double value);
std::string exact_text(const Expression& expression);

/// Adds each name that the expression mentions, once.
void collect_names(const Expression& expression, Names& names);

/// A call's arguments in the order of `parameters`, matched by name and then by position, as R
/// does; null where one was left out. The first `required` must be there.
std::vector<const Expression*> match_arguments(const Expression& call, const Names& parameters,
                                               size_t required);

/// An argument that is TRUE or FALSE, if it was given.
bool flag_of(const Expression* argument, const std::string& name, bool otherwise);

/// How many bytes at the start of `text` make up a name that needs no back-quotes.
size_t plain_name_length(std::string_view text);

}  // namespace chalkline
