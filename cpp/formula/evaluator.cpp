#include "formula/evaluator.hpp"

#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "formula/categories.hpp"
#include "formula/functions.hpp"
#include "formula/parser.hpp"
#include "numeric/tuned/passes.hpp"

namespace chalkline {
namespace {

using Kind = Expression::Kind;
using Type = Values::Kind;

const std::map<std::string, double> constants{
    {"pi", std::numbers::pi}, {"TRUE", 1}, {"T", 1}, {"FALSE", 0}, {"F", 0}};

Values logical(const Eigen::ArrayX<bool>& truth) { return {Type::Logical, truth.cast<double>()}; }

/// It has the sign of the divisor.
double modulo(double x, double divisor) {
  const double rest = std::fmod(x, divisor);
  return rest != 0 && (rest < 0) != (divisor < 0) ? rest + divisor : rest;
}

Values compare_labels(Values left, const std::string& sign, Values right) {
  left = as_category(left);
  right = as_category(right);
  return combine(left.data, sign, recoded(right.data, level_positions(right.levels, left.levels)));
}

}  // namespace

Values combine(const Array& a, const std::string& sign, const Array& b) {
  if (sign == "+") return {Type::Number, a + b};
  if (sign == "-") return {Type::Number, a - b};
  if (sign == "*") return {Type::Number, a * b};
  if (sign == "/") return {Type::Number, a / b};
  if (sign == "^") {
    return {Type::Number, a.binaryExpr(b, [](double x, double y) { return std::pow(x, y); })};
  }
  if (sign == "%/%") return {Type::Number, (a / b).floor()};
  if (sign == "%%") return {Type::Number, a.binaryExpr(b, &modulo)};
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
    case Kind::Call: return defined(call_function(*this, expression), expression);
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
  if (column.is_logical())
    return {Type::Logical, recoded(data, level_positions(*column.levels, {"FALSE", "TRUE"}))};
  return {Type::Category, std::move(data), *column.levels};
}

Values Evaluator::chain(const Expression& run) const {
  Values left = evaluate(run.operands[0]);
  for (size_t i = 0; i < run.labels.size(); ++i) {
    const std::string& sign = run.labels[i];
    if (sign == "%in%") {
      left = membership(*this, left, run.operands[i + 1]);
      continue;
    }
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

Evaluator Evaluator::on(const Indices& rows) const {
  Evaluator other(table_, rows, learned_);
  other.has_new_rows_ = has_new_rows_;
  return other;
}

Values Evaluator::evaluate_at(const Expression& expression, const Indices& positions) const {
  Indices rows;
  for (const int position : positions) rows.push_back(rows_[position]);
  return on(rows).evaluate(expression);
}

Array Evaluator::sample_of(const Expression& expression) const {
  const Indices rows = table_.complete_rows(columns_read(expression, table_.names()));
  if (rows.empty())
    throw InputError("no-rows", in_quotes(deparse(expression)) + " is missing in every row.");
  return on(rows).numbers(expression);
}

double Evaluator::single(const Expression& expression) const {
  if (varies_by_row(expression, table_))
    throw InputError("formula", in_quotes(deparse(expression)) + " must be a single number here.");
  return numeric(on({0}).evaluate(expression), expression)[0];
}

Vector Evaluator::learned(const Expression& call, const std::function<Vector()>& learn) const {
  const std::string key = deparse(call);
  const auto known = std::ranges::find(learned_, key, &Learned::call);
  if (known != learned_.end()) return known->numbers;
  const Vector numbers = learn();
  learned_.push_back({key, numbers});
  return numbers;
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
  if (source.is_call("cut")) message += " The breaks must cover every value; -Inf and Inf do.";
  if (source.is_call("factor")) message += " The levels must list every value.";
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
  std::vector<Learned> learned;
  column(rows) = Evaluator(table, rows, learned).numbers(parsed);
  return column;
}

}  // namespace chalkline
