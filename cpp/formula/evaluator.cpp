#include "formula/evaluator.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formula/parser.hpp"
#include "numeric/tuned/passes.hpp"

namespace chalkline {
namespace {

using Kind = Expression::Kind;
using Type = Values::Kind;

const std::map<std::string, double> constants{
    {"pi", std::numbers::pi}, {"TRUE", 1}, {"T", 1}, {"FALSE", 0}, {"F", 0}};

const std::map<std::string, double (*)(double)> functions{
    {"abs", [](double x) { return std::abs(x); }},
    {"cos", [](double x) { return std::cos(x); }},
    {"exp", [](double x) { return std::exp(x); }},
    {"log10", [](double x) { return std::log10(x); }},
    {"log1p", [](double x) { return std::log1p(x); }},
    {"log2", [](double x) { return std::log2(x); }},
    {"sin", [](double x) { return std::sin(x); }},
    {"sqrt", [](double x) { return std::sqrt(x); }},
    {"tan", [](double x) { return std::tan(x); }}};

Array numeric(Values values, const Expression& source) {
  if (values.kind != Type::Category) return std::move(values.data);
  throw InputError("not-numeric", in_quotes(deparse(source)) + " holds categories such as " +
                                      quoted_list(values.levels) + ", where numbers are needed.");
}

Values logical(const Eigen::ArrayX<bool>& truth) { return {Type::Logical, truth.cast<double>()}; }

Values combine(const Array& a, const std::string& sign, const Array& b) {
  if (sign == "+") return {Type::Number, a + b};
  if (sign == "-") return {Type::Number, a - b};
  if (sign == "*") return {Type::Number, a * b};
  if (sign == "/") return {Type::Number, a / b};
  if (sign == "^") {
    return {Type::Number, a.binaryExpr(b, [](double x, double y) { return std::pow(x, y); })};
  }
  if (sign == "<") return logical(a < b);
  if (sign == "<=") return logical(a <= b);
  if (sign == ">") return logical(a > b);
  if (sign == ">=") return logical(a >= b);
  if (sign == "==") return logical(a == b);
  if (sign == "!=") return logical(a != b);
  if (sign == "&") return logical(a != 0 && b != 0);
  if (sign == "|") return logical(a != 0 || b != 0);
  throw InputError("formula", "“:” is not supported inside a function. To multiply, use *.");
}

Values compare_labels(Values left, const std::string& sign, Values right) {
  left = as_category(left);
  right = as_category(right);
  return combine(left.data, sign, recoded(right.data, level_positions(right.levels, left.levels)));
}

}  // namespace

Values Evaluator::values(const Expression& expression) const {
  Values result = evaluate(expression);
  if (tuned::all_finite(result.data)) return result;
  for (Index i = 0; i < result.data.size(); ++i) {
    if (!std::isfinite(result.data[i])) refuse_row(expression, i, result.data[i]);
  }
  return result;
}

Array Evaluator::numbers(const Expression& expression) const {
  return numeric(values(expression), expression);
}

Values Evaluator::evaluate(const Expression& expression) const {
  switch (expression.kind) {
    case Kind::Number: return {Type::Number, constant(expression.number)};
    case Kind::Text: return {Type::Category, constant(0), {expression.word}};
    case Kind::Name: return named(expression.word);
    case Kind::Group: return evaluate(expression.operands[0]);
    case Kind::Chain: return chain(expression);
    case Kind::Call: return defined(call(expression), expression);
    case Kind::Unary: break;
  }
  const Array operand = numeric(evaluate(expression.operands[0]), expression.operands[0]);
  return combine(constant(0), expression.word == "!" ? "==" : expression.word, operand);
}

Values Evaluator::named(const std::string& name) const {
  if (!table_.has(name) && constants.contains(name)) {
    return {name == "pi" ? Type::Number : Type::Logical, constant(constants.at(name))};
  }
  const Column& column = table_.column(name);
  Array data =
      std::ssize(rows_) == table_.rows ? Array(column.values) : Array(column.values(rows_));
  if (!column.levels) return {Type::Number, std::move(data)};
  const Array truth = level_positions(*column.levels, {"FALSE", "TRUE"});
  if (!truth.hasNaN()) return {Type::Logical, recoded(data, truth)};
  return {Type::Category, std::move(data), *column.levels};
}

Values Evaluator::chain(const Expression& run) const {
  Values left = evaluate(run.operands[0]);
  for (size_t i = 0; i < run.labels.size(); ++i) {
    const std::string& sign = run.labels[i];
    Values right = evaluate(run.operands[i + 1]);
    const bool labelled = left.kind == Type::Category || right.kind == Type::Category;
    if (labelled && (sign == "==" || sign == "!=")) {
      left = compare_labels(std::move(left), sign, std::move(right));
    } else {
      const Array first = numeric(std::move(left), run.operands[0]);
      left = defined(combine(first, sign, numeric(std::move(right), run.operands[i + 1])), run);
    }
  }
  return left;
}

Values Evaluator::call(const Expression& call) const {
  const auto only_argument = [&]() -> const Expression& {
    return *match_arguments(call, {"x"}, 1)[0];
  };
  const auto apply = [&](const Expression& argument, double (*function)(double)) -> Array {
    return numeric(evaluate(argument), argument).unaryExpr(function);
  };
  if (call.word == "I") return evaluate(only_argument());
  if (call.word == "factor" || call.word == "as.factor")
    return as_category(values(only_argument()));
  if (call.word == "relevel") return relevel(call);
  if (call.word == "log") {
    const auto arguments = match_arguments(call, {"x", "base"}, 1);
    const auto natural = [](double x) { return std::log(x); };
    const Array logs = apply(*arguments[0], natural);
    if (arguments[1] == nullptr) return {Type::Number, logs};
    return {Type::Number, logs / apply(*arguments[1], natural)};
  }
  if (functions.contains(call.word)) {
    return {Type::Number, apply(only_argument(), functions.at(call.word))};
  }
  if (call.word == "poly") {
    throw InputError("formula", "poly() makes several columns, so it must be a feature by itself.");
  }
  throw InputError("formula", "The function " + call.word + "() is not supported. A formula may " +
                                  "use I, factor, relevel, poly, log, log2, log10, log1p, sqrt, " +
                                  "exp, abs, sin, cos and tan.");
}

Values Evaluator::relevel(const Expression& call) const {
  const auto arguments = match_arguments(call, {"x", "ref"}, 2);
  Values category = evaluate(*arguments[0]);
  if (category.kind != Type::Category) {
    throw InputError("formula", "relevel() needs categories. Write relevel(factor(" +
                                    deparse(*arguments[0]) + "), ref = …).");
  }
  const Expression& wanted = *arguments[1];
  Names order = category.levels;
  auto baseline = wanted.kind == Kind::Text ? std::ranges::find(order, wanted.word) : order.end();
  // A bare number is a position among the levels, as in R.
  if (wanted.number >= 1 && wanted.number <= static_cast<double>(order.size())) {
    baseline = order.begin() + static_cast<Index>(wanted.number) - 1;
  }
  if (baseline == order.end()) {
    if (baseline_may_be_absent_) return category;
    throw InputError("unknown-level", "The baseline " + deparse(wanted) + " is not a level of " +
                                          in_quotes(deparse(*arguments[0])) + ". Give one of " +
                                          quoted_list(order) + ", in quotation marks.");
  }
  std::rotate(order.begin(), baseline, baseline + 1);
  return {Type::Category, recoded(category.data, level_positions(category.levels, order)), order};
}

Array Evaluator::constant(double value) const { return Array::Constant(std::ssize(rows_), value); }

// Checked at every operation, since a comparison further out would turn NaN into FALSE.
Values Evaluator::defined(Values result, const Expression& source) const {
  if (tuned::all_finite(result.data)) return result;
  for (Index i = 0; i < result.data.size(); ++i) {
    if (std::isnan(result.data[i])) refuse_row(source, i, not_available);
  }
  return result;
}

void Evaluator::refuse_row(const Expression& source, Index position, double value) const {
  const int row = rows_[position];
  std::string message = in_quotes(deparse(source));
  message += std::isnan(value) ? " has no value" : " is infinite";
  message += " in row " + std::to_string(row + 1);
  for (const std::string& name : columns_read(source, table_.names())) {
    const Column& column = table_.column(name);
    if (source.kind == Kind::Name || column.levels) continue;
    message += ", where " + name + " is " + number_text(column.values[row], 6);
    break;
  }
  message += ".";
  if (source.kind == Kind::Call && source.word.starts_with("log")) {
    message += " A logarithm needs numbers above 0.";
  }
  if (source.is_call("sqrt")) message += " A square root needs numbers from 0 up.";
  throw InputError("not-finite", message + " Change the formula, or mend or remove the row.");
}

Names columns_read(const Expression& expression, const Names& columns) {
  Names names;
  collect_names(expression, names);
  std::erase_if(names, [&](const std::string& name) {
    if (std::ranges::find(columns, name) != columns.end()) return false;
    if (!constants.contains(name)) refuse_unknown_column(name, columns);
    return true;
  });
  return names;
}

Vector evaluate_column(const Table& table, const std::string& expression) {
  const Expression parsed = parse_expression(expression);
  const Indices rows = table.complete_rows(columns_read(parsed, table.names()));
  Vector column = Vector::Constant(table.rows, not_available);
  column(rows) = Evaluator(table, rows).numbers(parsed);
  return column;
}

}  // namespace chalkline
