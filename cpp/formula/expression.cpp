#include "formula/expression.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>

#include "core/error.hpp"
#include "core/text.hpp"

namespace chalkline {
namespace {

using Kind = Expression::Kind;

constexpr std::array<std::string_view, 13> reserved_words{
    "if",   "else",  "repeat", "while", "function", "for", "in",
    "next", "break", "NULL",   "NA",    "Inf",      "NaN"};

std::string delimited(const std::string& text, char mark) {
  std::string out(1, mark);
  for (const char letter : text) {
    if (letter == mark || letter == '\\') out += '\\';
    out += letter;
  }
  return out + mark;
}

std::string name_text(const std::string& name) {
  const bool reserved = std::ranges::find(reserved_words, name) != reserved_words.end();
  const bool is_plain = !name.empty() && plain_name_length(name) == name.size();
  return is_plain && !reserved ? name : delimited(name, '`');
}

std::string text_of(const Expression& expression, bool is_exact);

std::string chain_text(const Expression& chain, bool is_exact) {
  std::string out = text_of(chain.operands[0], is_exact);
  for (size_t i = 0; i < chain.labels.size(); ++i) {
    const std::string& sign = chain.labels[i];
    const bool is_tight =
        sign == "^" || sign == "/" || sign == ":" || sign == "%%" || sign == "%/%";
    out += is_tight ? sign : " " + sign + " ";
    out += text_of(chain.operands[i + 1], is_exact);
  }
  return out;
}

std::string call_text(const Expression& call, bool is_exact) {
  std::string out = name_text(call.word) + "(";
  for (size_t i = 0; i < call.operands.size(); ++i) {
    if (i > 0) out += ", ";
    if (!call.labels[i].empty()) out += name_text(call.labels[i]) + " = ";
    out += text_of(call.operands[i], is_exact);
  }
  return out + ")";
}

std::string text_of(const Expression& expression, bool is_exact) {
  switch (expression.kind) {
    case Kind::Number:
      return is_exact ? exact_text(expression.number) : number_text(expression.number);
    case Kind::Text: return delimited(expression.word, '"');
    case Kind::Name: return name_text(expression.word);
    case Kind::Call: return call_text(expression, is_exact);
    case Kind::Unary: return expression.word + text_of(expression.operands[0], is_exact);
    case Kind::Chain: return chain_text(expression, is_exact);
    case Kind::Group: break;
  }
  return "(" + text_of(expression.operands[0], is_exact) + ")";
}

}  // namespace

std::string deparse(const Expression& expression) { return text_of(expression, false); }

std::string exact_text(double value) {
  for (const int digits : {15, 16}) {
    const std::string text = number_text(value, digits);
    if (std::strtod(text.c_str(), nullptr) == value) return text;
  }
  return number_text(value, 17);
}

std::string exact_text(const Expression& expression) { return text_of(expression, true); }

void collect_names(const Expression& expression, Names& names) {
  if (expression.kind == Kind::Name && std::ranges::find(names, expression.word) == names.end()) {
    names.push_back(expression.word);
  }
  for (const Expression& operand : expression.operands) collect_names(operand, names);
}

std::vector<const Expression*> match_arguments(const Expression& call, const Names& parameters,
                                               size_t required) {
  const auto refuse = [&](const std::string& fault) {
    throw InputError("formula", in_quotes(deparse(call)) + " " + fault + ". Here " + call.word +
                                    "() takes " + quoted_list(parameters) + ".");
  };
  std::vector<const Expression*> matched(parameters.size());
  for (size_t i = 0; i < call.operands.size(); ++i) {
    const std::string& label = call.labels[i];
    if (label.empty()) continue;
    const auto found = std::ranges::find(parameters, label);
    if (found == parameters.end()) refuse("has the unknown argument " + in_quotes(label));
    const Expression*& slot = matched[found - parameters.begin()];
    if (slot != nullptr) refuse("gives " + in_quotes(label) + " twice");
    slot = &call.operands[i];
  }
  for (size_t i = 0; i < call.operands.size(); ++i) {
    if (!call.labels[i].empty()) continue;
    const auto slot = std::ranges::find(matched, nullptr);
    if (slot == matched.end()) refuse("has too many arguments");
    *slot = &call.operands[i];
  }
  for (size_t i = 0; i < required; ++i) {
    if (matched[i] == nullptr) refuse("lacks " + in_quotes(parameters[i]));
  }
  return matched;
}

bool flag_of(const Expression* argument, const std::string& name, bool otherwise) {
  if (argument == nullptr) return otherwise;
  const std::string word = deparse(*argument);
  if (word == "TRUE" || word == "T") return true;
  if (word == "FALSE" || word == "F") return false;
  throw InputError("formula", in_quotes(name) + " must be TRUE or FALSE, not " + word + ".");
}

size_t plain_name_length(std::string_view text) {
  const auto byte = [&](size_t i) -> unsigned char { return i < text.size() ? text[i] : 0; };
  if (std::isdigit(byte(byte(0) == '.' ? 1 : 0)) != 0 || byte(0) == '_') return 0;
  const auto in_name = [](unsigned char each) {
    // In UTF-8 these two bytes open the symbols (°, ², −, “, €); other scripts are letters.
    if (each >= 0x80) return each != 0xC2 && each != 0xE2;
    return std::isalnum(each) != 0 || each == '.' || each == '_';
  };
  size_t length = 0;
  while (in_name(byte(length))) ++length;
  return length;
}

}  // namespace chalkline
