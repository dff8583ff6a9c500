#include "formula/text_functions.hpp"

#include <algorithm>
#include <cmath>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formula/categories.hpp"

namespace chalkline {
namespace {

/// In UTF-8, the later bytes of a letter start with the bits 10.
bool starts_letter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; }

std::string letters_of(const std::string& text, int first, int last) {
  std::string part;
  int place = 0;
  for (const char byte : text) {
    if (starts_letter(byte)) ++place;
    if (place >= first && place <= last) part += byte;
  }
  return part;
}

}  // namespace

bool TextCall::is_one(const Expression& call) {
  return std::ranges::any_of(Names{"grepl", "sub", "gsub", "substr", "nchar"},
                             [&](const std::string& name) { return call.is_call(name); });
}

TextCall::TextCall(const Expression& call) {
  const auto literal = [&](const Expression* argument, Expression::Kind kind) -> const Expression& {
    if (argument->kind == kind) return *argument;
    throw InputError(
        "formula",
        "In " + call.word + "(), " + in_quotes(deparse(*argument)) + " must be " +
            (kind == Expression::Kind::Text ? "text in quotation marks." : "a plain number."));
  };
  const auto place = [&](const Expression* argument) {
    return static_cast<int>(std::min(literal(argument, Expression::Kind::Number).number, 1e6));
  };
  const Expression* x = nullptr;
  if (call.word == "nchar") {
    x = match_arguments(call, {"x"}, 1)[0];
  } else if (call.word == "substr") {
    const auto arguments = match_arguments(call, {"x", "start", "stop"}, 3);
    x = arguments[0];
    first = std::max(1, place(arguments[1]));
    last = place(arguments[2]);
  } else {
    Names parameters{"pattern", "replacement", "x", "ignore.case", "perl", "fixed"};
    if (call.word == "grepl") parameters.erase(parameters.begin() + 1);
    const size_t text = parameters.size() - 4;
    const auto arguments = match_arguments(call, parameters, text + 1);
    x = arguments[text];
    const bool is_fixed = flag_of(arguments[text + 3], "fixed", false);
    pattern = {literal(arguments[0], Expression::Kind::Text).word, is_fixed,
               flag_of(arguments[text + 1], "ignore.case", false) && !is_fixed,
               call.word == "gsub"};
    if (call.word != "grepl") replacement = literal(arguments[1], Expression::Kind::Text).word;
  }
  subject = x - call.operands.data();
}

Column apply_to_text(const Expression& call, const Column& texts) {
  if (!texts.levels) {
    throw InputError("formula",
                     call.word + "() needs text, but " + in_quotes(texts.name) + " holds numbers.");
  }
  if (host.search == nullptr) throw InputError("formula", call.word + "() needs a browser.");
  const TextCall parts(call);
  Names labels = *texts.levels;
  const auto by_row = [&](const Array& by_label, double if_missing) -> Vector {
    return texts.values.unaryExpr([&](double code) {
      return std::isnan(code) ? if_missing : by_label[static_cast<Index>(code)];
    });
  };
  const auto checked = [&](auto answer) {
    if (answer) return *std::move(answer);
    throw InputError(
        "formula", in_quotes(parts.pattern.text) +
                       " is not a regular expression. To take it as plain text, add fixed = TRUE.");
  };
  if (call.word == "grepl") {
    const Indices found = checked(host.search(parts.pattern, labels));
    return {"", by_row(Eigen::ArrayXi::Map(found.data(), std::ssize(found)).cast<double>(), 0),
            Names{"FALSE", "TRUE"}};
  }
  if (call.word == "nchar") {
    const auto length = [&](Index i) {
      return static_cast<double>(std::ranges::count_if(labels[i], starts_letter));
    };
    return {"", by_row(Array::NullaryExpr(std::ssize(labels), length), not_available)};
  }
  if (call.word == "substr") {
    for (std::string& label : labels) label = letters_of(label, parts.first, parts.last);
  } else {
    labels = checked(host.replace(parts.pattern, parts.replacement, labels));
  }
  const Names levels = sorted_union(labels, {});
  return {"", by_row(level_positions(labels, levels), not_available), levels};
}

}  // namespace chalkline
