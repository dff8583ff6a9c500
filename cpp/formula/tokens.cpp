#include "formula/tokens.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cmath>
#include <cstdlib>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "formula/expression.hpp"

namespace chalkline {
namespace {

// Longer signs first.
constexpr std::array<std::string_view, 24> signs{"%in%", "%/%", "%%", "<=", ">=", "==", "!=", "**",
                                                 "~",    "+",   "-",  "*",  "/",  "^",  ":",  "(",
                                                 ")",    ",",   "=",  "<",  ">",  "!",  "&",  "|"};

bool starts_character(unsigned char byte) { return (byte & 0xC0U) != 0x80U; }

std::string take(std::string_view& rest, size_t length) {
  std::string taken(rest.substr(0, length));
  rest.remove_prefix(taken.size());
  return taken;
}

std::string take_quoted(std::string_view& rest) {
  const char mark = rest[0];
  std::string text;
  for (size_t i = 1; i < rest.size(); ++i) {
    if (rest[i] == mark) {
      rest.remove_prefix(i + 1);
      return text;
    }
    if (rest[i] == '\\' && i + 1 < rest.size()) {
      if (std::string_view("\\`'\"").find(rest[++i]) == std::string_view::npos) {
        throw InputError("formula", "Write a backslash in a formula twice, as \\\\.");
      }
    }
    text += rest[i];
  }
  throw InputError("formula", std::string("The formula opens a ") + mark + " and never closes it.");
}

[[noreturn]] void refuse_sign(std::string_view rest) {
  size_t length = 1;
  if (rest[0] == '%') length = rest.find('%', 1) + 1;
  if (rest.starts_with("<-")) length = 2;
  while (length == 0 || (length < rest.size() && !starts_character(rest[length]))) ++length;
  throw InputError("formula", in_quotes(take(rest, length)) +
                                  " is not supported in a formula. If it is part of a column's "
                                  "name, put the name in `back-quotes`.");
}

Token take_token(std::string_view& rest) {
  if (rest[0] == '`') return {Token::Kind::Name, take_quoted(rest)};
  if (rest[0] == '"' || rest[0] == '\'') return {Token::Kind::Text, take_quoted(rest)};
  if (rest.starts_with("Inf") && plain_name_length(rest) == 3)
    return {Token::Kind::Number, take(rest, 3), infinity};
  if (const size_t length = plain_name_length(rest)) return {Token::Kind::Name, take(rest, length)};
  if (std::isdigit(static_cast<unsigned char>(rest[0])) != 0 || rest[0] == '.') {
    const std::string digits(rest.substr(0, 400));
    char* end = nullptr;
    const double number = std::strtod(digits.c_str(), &end);
    if (std::isinf(number)) {
      throw InputError("formula", in_quotes(take(rest, end - digits.c_str())) +
                                      " is too large a number to hold.");
    }
    return {Token::Kind::Number, take(rest, end - digits.c_str()), number};
  }
  // R reads x<-1 as an assignment, not as a comparison.
  if (rest.starts_with("<-")) refuse_sign(rest);
  for (const std::string_view sign : signs) {
    if (!rest.starts_with(sign)) continue;
    rest.remove_prefix(sign.size());
    return {Token::Kind::Sign, std::string(sign == "**" ? "^" : sign)};
  }
  refuse_sign(rest);
}

}  // namespace

std::vector<Token> tokenize(const std::string& formula) {
  const auto characters = std::ranges::count_if(formula, starts_character);
  limits::formula_length.enforce(static_cast<double>(characters), "The formula has");
  std::vector<Token> tokens;
  std::string_view rest = formula;
  while (!rest.empty()) {
    if (std::isspace(static_cast<unsigned char>(rest[0])) != 0) {
      rest.remove_prefix(1);
    } else {
      tokens.push_back(take_token(rest));
    }
  }
  tokens.emplace_back();
  return tokens;
}

}  // namespace chalkline
