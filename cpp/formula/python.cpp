#include "formula/python.hpp"

#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <map>

#include "core/text.hpp"
#include "formula/categories.hpp"
#include "formula/functions.hpp"

namespace chalkline {
namespace {

using Kind = Expression::Kind;

std::string python_number(double value) {
  if (std::isinf(value)) return value > 0 ? "np.inf" : "-np.inf";
  return exact_text(value);
}

std::string value_of(const std::string& level, bool is_text) {
  if (!is_text && (level == "TRUE" || level == "FALSE")) return level == "TRUE" ? "True" : "False";
  char* end = nullptr;
  const double number = std::strtod(level.c_str(), &end);
  return is_text || *end != '\0' || !std::isfinite(number) || level.empty() ? string_literal(level)
                                                                            : level;
}

std::string level_list(const Names& levels, bool are_text) {
  std::string items;
  for (const std::string& level : levels)
    items += (items.empty() ? "" : ", ") + value_of(level, are_text);
  return "[" + items + "]";
}

std::string number_list(const Vector& numbers) {
  std::string items;
  for (const double number : numbers) items += (items.empty() ? "" : ", ") + python_number(number);
  return "[" + items + "]";
}

}  // namespace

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

std::string PythonWriter::named(const std::string& name) const {
  if (defined_.contains(name)) return defined_.at(name);
  if (!table_.has(name))
    return name == "pi" ? "np.pi" : value_of(name[0] == 'T' ? "TRUE" : "FALSE", false);
  const std::string column = "d[" + string_literal(name) + "]";
  return table_.column(name).is_logical() ? "(" + column + " == \"TRUE\")" : column;
}

std::string PythonWriter::spell(const Expression& expression) const {
  switch (expression.kind) {
    case Kind::Number: return python_number(expression.number);
    case Kind::Text: return string_literal(expression.word);
    case Kind::Name: return named(expression.word);
    case Kind::Group: return "(" + spell(expression.operands[0]) + ")";
    case Kind::Call: return call(expression);
    case Kind::Chain: return chain(expression);
    case Kind::Unary: break;
  }
  const Expression& operand = expression.operands[0];
  return expression.word == "!" ? "np.logical_not(" + spell(operand) + ")"
                                : expression.word + spell(operand);
}

std::string PythonWriter::bracketed(const Expression& expression) const {
  const bool compound = expression.kind == Kind::Chain || expression.kind == Kind::Unary;
  return compound ? "(" + spell(expression) + ")" : spell(expression);
}

std::string PythonWriter::dummy(const Expression& category, const std::string& level) const {
  return "(" + bracketed(category) + " == " + value_of(level, is_text(category)) + ")";
}

std::string PythonWriter::as_column(const Expression& expression) const {
  return varies_by_row(expression, table_) ? bracketed(expression)
                                           : "pd.Series(" + spell(expression) + ", d.index)";
}

bool PythonWriter::is_text(const Expression& expression) const {
  if (expression.kind == Kind::Name) {
    return table_.has(expression.word) && table_.column(expression.word).levels &&
           !table_.column(expression.word).is_logical();
  }
  if (expression.kind == Kind::Group || expression.is_call("I"))
    return is_text(expression.operands[0]);
  if (expression.is_call("relevel"))
    return is_text(*match_arguments(expression, {"x", "ref"}, 2)[0]);
  if (expression.is_call("factor") || expression.is_call("as.factor")) {
    const auto arguments = match_arguments(expression, {"x", "levels", "labels"}, 1);
    return arguments[2] != nullptr || is_text(*arguments[0]);
  }
  if (expression.is_call("ifelse")) {
    const auto arguments = match_arguments(expression, {"test", "yes", "no"}, 3);
    return is_text(*arguments[1]) || is_text(*arguments[2]);
  }
  return expression.kind == Kind::Text || expression.is_call("cut");
}

std::string PythonWriter::factor(const Expression& call) const {
  const auto arguments = match_arguments(call, {"x", "levels", "labels"}, 1);
  if (arguments[2] == nullptr) return bracketed(*arguments[0]);
  const std::string levels =
      arguments[1] == nullptr
          ? number_list(evaluator_.learned(call, {}))
          : level_list(labels_in(evaluator_, *arguments[1]), is_text(*arguments[0]));
  return as_column(*arguments[0]) + ".map(dict(zip(" + levels + ", " +
         level_list(labels_in(evaluator_, *arguments[2]), true) + ")))";
}

std::string PythonWriter::cut(const Expression& call) const {
  Bins bins = bins_of(evaluator_, call);
  bins.breaks[0] = -infinity;
  bins.breaks[bins.breaks.size() - 1] = infinity;
  return "pd.cut(" + as_column(*bins.x) + ", " + number_list(bins.breaks) +
         ", right=" + (bins.right ? "True" : "False") +
         ", labels=" + level_list(bins.labels, true) + ", ordered=False).astype(object)";
}

std::string PythonWriter::call(const Expression& call) const {
  const auto argument = [&](const Names& parameters, size_t place) {
    return match_arguments(call, parameters, 1)[place];
  };
  if (is_statistic(call)) return "(" + python_number(evaluator_.single(call)) + ")";
  if (call.word == "factor" || call.word == "as.factor") return factor(call);
  if (call.word == "cut") return cut(call);
  if (call.word == "I" || call.word == "relevel") return bracketed(*argument({"x", "ref"}, 0));
  if (call.word == "as.numeric") return "(1.0 * " + bracketed(call.operands[0]) + ")";
  if (call.word == "scale") {
    const Vector learned = evaluator_.learned(call, {});
    return "((" + bracketed(*argument({"x", "center", "scale"}, 0)) + " - " +
           python_number(learned[0]) + ") / " + python_number(learned[1]) + ")";
  }
  if (call.word == "ifelse") {
    const auto all = match_arguments(call, {"test", "yes", "no"}, 3);
    return "pd.Series(np.where(" + spell(*all[0]) + ", " + spell(*all[1]) + ", " + spell(*all[2]) +
           "), d.index)";
  }
  if (call.word == "max.col") {
    std::string all;
    for (const Expression& each : argument({"m", "ties.method"}, 0)->operands)
      all.append(as_column(each)).append(", ");
    return "pd.Series(1 + np.argmax([" + all + "], axis=0), d.index)";
  }
  if (call.word == "pmin" || call.word == "pmax") {
    std::string all = bracketed(call.operands[0]);
    for (size_t i = 1; i < call.operands.size(); ++i)
      all.insert(0, call.word == "pmin" ? "np.minimum(" : "np.maximum(")
          .append(", " + spell(call.operands[i]) + ")");
    return all;
  }
  const Names parameters{"x", call.word == "log" ? "base" : "digits"};
  const Expression* second = argument(parameters, 1);
  const std::string open =
      "np." + (call.word == "ceiling" ? "ceil" : call.word) + "(" + spell(*argument(parameters, 0));
  if (second == nullptr) return open + ")";
  return call.word == "log"
             ? "(" + open + ") / np.log(" + spell(*second) + "))"
             : open + ", " + level_name(std::floor(evaluator_.single(*second) + 0.5)) + ")";
}

std::string PythonWriter::chain(const Expression& run) const {
  static const std::map<std::string, std::string> signs{{"^", "**"}, {"%%", "%"}, {"%/%", "//"}};
  // Python binds & and | tighter than comparisons, and % no tighter than *.
  const bool is_bound_otherwise =
      run.labels[0] == "&" || run.labels[0] == "|" || run.labels[0][0] == '%';
  const auto operand = [&](const Expression& each) {
    // Python adds truth values as logic, and R as numbers.
    const bool is_sum = run.labels[0] == "+" || run.labels[0] == "-";
    if (is_sum && evaluator_.evaluate_at(each, {}).kind == Values::Kind::Logical)
      return "1 * " + bracketed(each);
    return is_bound_otherwise ? bracketed(each) : spell(each);
  };
  std::string out = operand(run.operands[0]);
  for (size_t i = 0; i < run.labels.size(); ++i) {
    const std::string& sign = run.labels[i];
    const Expression& next = run.operands[i + 1];
    if (sign == "%in%") {
      out.insert(0, "pd.Series(")
          .append(", d.index).isin(" +
                  level_list(labels_in(evaluator_, next), i == 0 && is_text(run.operands[0])) +
                  ")");
    } else {
      out += " " + (signs.contains(sign) ? signs.at(sign) : sign) + " " + operand(next);
    }
  }
  return run.labels[0][0] == '%' ? "(" + out + ")" : out;
}

}  // namespace chalkline
