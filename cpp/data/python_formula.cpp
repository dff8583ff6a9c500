#include "data/python_formula.hpp"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "core/text.hpp"
#include "data/design.hpp"

namespace chalkline {
namespace {

using Kind = Expression::Kind;

std::string string_literal(const std::string& text) {
  std::string out = "\"";
  for (const char letter : text) {
    std::array<char, 5> escape{letter};
    if (letter == '"' || letter == '\\') escape = {'\\', letter};
    if (static_cast<unsigned char>(letter) < 0x20)
      std::snprintf(escape.data(), escape.size(), "\\x%02x", letter);
    out += escape.data();
  }
  return out + "\"";
}

std::string exact_text(double value) {
  const std::string usual = number_text(value);
  return std::strtod(usual.c_str(), nullptr) == value ? usual : number_text(value, 17);
}

class Speller {
 public:
  explicit Speller(const Table& table) : table_(table) {}

  [[nodiscard]] std::string spell(const Expression& expression) const {
    switch (expression.kind) {
      case Kind::Number: return exact_text(expression.number);
      case Kind::Text: return string_literal(expression.word);
      case Kind::Name: return name(expression.word);
      case Kind::Group: return "(" + spell(expression.operands[0]) + ")";
      case Kind::Call: return call(expression);
      case Kind::Chain: return chain(expression);
      case Kind::Unary: break;
    }
    const Expression& operand = expression.operands[0];
    return expression.word == "!" ? "~" + bracketed(operand) : expression.word + spell(operand);
  }

  [[nodiscard]] std::string bracketed(const Expression& expression) const {
    if (expression.is_call("I")) return bracketed(expression.operands[0]);
    const bool compound = expression.kind == Kind::Chain || expression.kind == Kind::Unary;
    return compound ? "(" + spell(expression) + ")" : spell(expression);
  }

  /// One dummy, or one power, of a variable.
  [[nodiscard]] std::string column(const Expression& variable, const Feature& feature,
                                   int index) const {
    if (variable.is_call("poly")) {
      const auto arguments = match_arguments(variable, {"x", "degree", "raw"}, 1);
      const std::string degree = std::to_string(index + 1);
      const bool raw = arguments[2] != nullptr && arguments[2]->word.starts_with("T");
      return raw ? bracketed(*arguments[0]) + " ** " + degree
                 : "poly(" + spell(*arguments[0]) + ", " + degree + ")";
    }
    if (!feature.is_category()) return bracketed(variable);
    const Expression* inner = &variable;
    while (inner->is_call("factor") || inner->is_call("as.factor") || inner->is_call("relevel")) {
      inner = match_arguments(*inner, {"x", "ref"}, 1)[0];
    }
    const std::string& level = feature.levels[index];
    const bool is_text = inner->kind == Kind::Name && table_.column(inner->word).levels;
    if (!is_text && (level == "TRUE" || level == "FALSE"))
      return (level == "TRUE" ? "" : "~") + bracketed(*inner);
    return "(" + bracketed(*inner) + " == " + (is_text ? string_literal(level) : level) + ")";
  }

 private:
  [[nodiscard]] std::string name(const std::string& word) const {
    if (table_.has(word)) return "d[" + string_literal(word) + "]";
    if (word == "pi") return "np.pi";
    return word.starts_with("T") ? "True" : "False";
  }

  [[nodiscard]] std::string call(const Expression& call) const {
    if (call.is_call("I")) return bracketed(call);
    const auto arguments = match_arguments(call, {"x", call.is_call("log") ? "base" : "ref"}, 1);
    std::string inner = spell(*arguments[0]);
    if (call.is_call("factor") || call.is_call("as.factor") || call.is_call("relevel"))
      return inner;
    const std::string applied = "np." + call.word + "(" + inner + ")";
    return arguments[1] == nullptr ? applied
                                   : "(" + applied + " / np.log(" + spell(*arguments[1]) + "))";
  }

  [[nodiscard]] std::string chain(const Expression& run) const {
    // Python binds & and | tighter than comparisons.
    const bool logical = run.labels[0] == "&" || run.labels[0] == "|";
    std::string out;
    for (size_t i = 0; i < run.operands.size(); ++i) {
      if (i > 0) out += " " + (run.labels[i - 1] == "^" ? "**" : run.labels[i - 1]) + " ";
      out += logical ? bracketed(run.operands[i]) : spell(run.operands[i]);
    }
    return out;
  }

  const Table& table_;
};

}  // namespace

PythonFormula python_formula(const Table& table, const std::string& formula, bool with_dummies) {
  const Speller speller(table);
  Frame frame = training_frame(table, formula);
  PythonFormula spelled{.target = speller.bracketed(frame.terms.required_target())};
  if (!with_dummies) {
    for (const Term& term : frame.terms.list) {
      const Expression& variable = frame.terms.variables[term[0]];
      const Feature& feature = frame.features[term[0]];
      if (feature.is_category())
        spelled.columns.push_back({feature.label, speller.bracketed(variable)});
      for (int k = 0; k < std::ssize(feature.columns); ++k)
        spelled.columns.push_back({feature.column_name(k), speller.column(variable, feature, k)});
    }
    return spelled;
  }
  const Design design(std::move(frame));
  for (const int j : design.all_columns()) {
    std::string product;
    for (const auto& [variable, index] : design.sources[j]) {
      if (!product.empty()) product += " * ";
      product += speller.column(design.frame.terms.variables[variable],
                                design.frame.features[variable], index);
    }
    spelled.columns.push_back({design.names[j], product.empty() ? "1" : product});
  }
  return spelled;
}

}  // namespace chalkline
