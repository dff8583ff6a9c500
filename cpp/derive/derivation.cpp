#include "derive/derivation.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <tuple>

#include "core/error.hpp"
#include "core/text.hpp"
#include "derive/components.hpp"
#include "formula/categories.hpp"
#include "formula/functions.hpp"
#include "formula/parser.hpp"
#include "formula/text_functions.hpp"

namespace chalkline {
namespace {

using Kind = Expression::Kind;

const Names truth_values{"FALSE", "TRUE"};

bool is_membership(const Expression& expression) {
  return expression.kind == Kind::Chain && expression.labels == Names{"%in%"};
}

/// A column as 1, 0 or NaN.
Vector truths_of(const Table& table, const Expression& name) {
  const Indices rows = table.complete_rows({name.word});
  std::vector<Learned> learned;
  Vector truths = Vector::Constant(table.rows, not_available);
  truths(rows) = (Evaluator(table, rows, learned).numbers(name) != 0).cast<double>();
  return truths;
}

std::string literal(double value) {
  return value < 0 && std::isfinite(value) ? "(" + exact_text(value) + ")" : exact_text(value);
}

std::string list_of(const Vector& numbers) {
  std::string items;
  for (const double number : numbers) items += (items.empty() ? "" : ", ") + exact_text(number);
  return "c(" + items + ")";
}

}  // namespace

bool is_logic(const Expression& expression) {
  return expression.kind == Kind::Chain &&
         (expression.labels[0] == "&" || expression.labels[0] == "|");
}

std::string Derivation::add(const Expression& expression, const Indices& rows) {
  Expression part = expression;
  Column column;
  if (part.is_call("is.na")) {
    match_arguments(part, {"x"}, 1);
    turn_into_column(part.operands[0], rows);
    column = {"", table_.column(part.operands[0].word).values.array().isNaN().cast<double>(),
              truth_values};
  } else if (part.is_call("ifelse")) {
    column = if_else(part, rows);
  } else if (is_logic(part)) {
    column = logic(part, rows);
  } else if (is_membership(part)) {
    turn_into_column(part.operands[0], rows);
    column = where_complete(part, rows);
    column.values = column.values.array().isNaN().select(0, column.values);
  } else if (TextCall::is_one(part)) {
    Expression& texts = part.operands[TextCall(part).subject];
    turn_into_column(texts, rows);
    column = apply_to_text(part, table_.column(texts.word));
  } else {
    part = with_parts(part, rows);
    column = where_complete(part, rows);
  }
  // An error that names a part then reads as what was typed.
  column.name = deparse(expression);
  while (table_.has(column.name)) column.name += ' ';
  parts_.emplace_back(column.name, std::move(part));
  return table_.columns.emplace_back(std::move(column)).name;
}

void Derivation::turn_into_column(Expression& operand, const Indices& rows) {
  if (operand.kind != Kind::Name || !table_.has(operand.word))
    operand = {.kind = Kind::Name, .word = add(operand, rows)};
}

Expression Derivation::with_parts(Expression expression, const Indices& rows) {
  if (expression.is_call("is.na") || expression.is_call("ifelse") || is_logic(expression) ||
      is_membership(expression) || TextCall::is_one(expression)) {
    turn_into_column(expression, rows);
  } else {
    for (Expression& operand : expression.operands) operand = with_parts(std::move(operand), rows);
  }
  return expression;
}

Column Derivation::evaluated(const Expression& expression, const Indices& rows) const {
  std::vector<Learned> learned;
  const Values values = Evaluator(table_, rows, learned).values(expression);
  Column column{"", Vector::Constant(table_.rows, not_available)};
  column.values(rows) = values.data;
  if (values.kind != Values::Kind::Number)
    column.levels = values.kind == Values::Kind::Logical ? truth_values : values.levels;
  return column;
}

Column Derivation::where_complete(const Expression& expression, const Indices& rows) const {
  Indices known;
  std::ranges::set_intersection(rows,
                                table_.complete_rows(columns_read(expression, table_.names())),
                                std::back_inserter(known));
  return evaluated(expression, known);
}

Column Derivation::if_else(Expression& call, const Indices& rows) {
  const auto arguments = match_arguments(call, {"test", "yes", "no"}, 3);
  const auto operand = [&](size_t i) -> Expression& {
    return call.operands[arguments[i] - call.operands.data()];
  };
  turn_into_column(operand(0), rows);
  const Vector test = truths_of(table_, operand(0));
  Indices known;
  for (const bool is_so : {true, false}) {
    Indices own = rows;
    std::erase_if(own, [&](int row) { return test[row] != (is_so ? 1 : 0); });
    Expression& branch = operand(is_so ? 1 : 2);
    if (varies_by_row(branch, table_)) {
      turn_into_column(branch, own);
      const Vector& values = table_.column(branch.word).values;
      std::erase_if(own, [&](int row) { return std::isnan(values[row]); });
    }
    known.insert(known.end(), own.begin(), own.end());
  }
  std::ranges::sort(known);
  return evaluated(call, known);
}

Column Derivation::logic(Expression& chain, const Indices& rows) {
  // One FALSE settles an &, and one TRUE an |, whatever else is missing.
  const double settling = chain.labels[0] == "&" ? 0 : 1;
  Array found = Array::Constant(table_.rows, 1 - settling);
  for (Expression& operand : chain.operands) {
    turn_into_column(operand, rows);
    const Array truths = truths_of(table_, operand);
    found = (found == settling || truths == settling).select(settling, found + 0 * truths);
  }
  return {"", found, truth_values};
}

/// As in forcats: labels that have no more than a share of the rows become "Other".
Expression Derivation::lumped(const Expression& call) {
  const auto arguments = match_arguments(call, {"f", "prop"}, 2);
  const Column column = table_.column(add(*arguments[0], indices_below(table_.rows)));
  if (!column.levels || arguments[1]->kind != Kind::Number || arguments[1]->number < 0.001) {
    throw InputError("formula",
                     "fct_lump_prop() needs labels and a share from 0.001 up, as in "
                     "fct_lump_prop(town, 0.05).");
  }
  std::vector<int> counts(column.levels->size());
  for (const double code : known_in_order(column.values)) ++counts[static_cast<size_t>(code)];
  std::string common;
  for (size_t i = 0; i < counts.size(); ++i) {
    if (counts[i] <= arguments[1]->number * table_.rows) continue;
    common += (common.empty() ? "" : ", ") +
              exact_text(Expression{.kind = Kind::Text, .word = (*column.levels)[i]});
  }
  const std::string x = exact_text(*arguments[0]);
  const std::string is_common = common.empty() ? "" : " | " + x + " %in% c(" + common + ")";
  return parse_expression("ifelse(is.na(" + x + ")" + is_common + ", " + x + ", \"Other\")");
}

Expression Derivation::without_target(const Expression& call) {
  if (call.operands.size() < 2 || call.operands[0].kind != Kind::Number)
    throw InputError("formula", call.word + "() needs a number and then columns, as in " +
                                    call.word + "(2, a, b, c).");
  Table columns{table_.rows};
  Names sources;
  for (const Expression& operand : std::span(call.operands).subspan(1)) {
    Expression own = operand;
    turn_into_column(own, indices_below(table_.rows));
    const Column& column = columns.columns.emplace_back(table_.column(own.word));
    if (column.levels)
      throw InputError("formula", call.word + "() needs numbers, and " +
                                      in_quotes(deparse(operand)) + " holds labels.");
    if (std::ranges::count(columns.names(), column.name) > 1)
      throw InputError("formula", call.word + "() has " + in_quotes(deparse(operand)) + " twice.");
    sources.push_back(operand.kind == Kind::Name ? exact_text(operand)
                                                 : "(" + exact_text(operand) + ")");
  }
  const double number = call.operands[0].number;
  return parse_expression(call.is_call("k_means")
                              ? cluster_rule(columns, sources, number)
                              : "(" + component_rule(columns, sources, number) + ")");
}

Expression Derivation::frozen(Expression expression) {
  const bool is_cut = expression.is_call("cut");
  for (Expression& operand : expression.operands) {
    if (!is_cut || !operand.is_call("quantile")) operand = frozen(std::move(operand));
  }
  if (expression.is_call("fct_lump_prop")) return lumped(expression);
  if (expression.is_call("principal_component") || expression.is_call("k_means"))
    return without_target(expression);
  const Indices no_rows;
  std::vector<Learned> learned;
  if (expression.is_call("unique"))
    return parse_expression(list_of(numbers_in(Evaluator(table_, no_rows, learned), expression)));
  const bool is_labelled = expression.is_call("factor") && expression.operands.size() > 1;
  if (!is_statistic(expression) && !is_cut && !is_labelled && !expression.is_call("scale"))
    return expression;

  const Expression call = with_parts(expression, indices_below(table_.rows));
  std::ignore = Evaluator(table_, no_rows, learned).evaluate(call);
  if (learned.empty()) return expression;
  Vector numbers = learned.back().numbers;
  if (is_statistic(expression)) return parse_expression(literal(numbers[0]));
  if (is_labelled) {
    const auto arguments = match_arguments(expression, {"x", "levels", "labels"}, 1);
    return parse_expression("factor(" + exact_text(*arguments[0]) + ", " + list_of(numbers) + ", " +
                            exact_text(*arguments[2]) + ")");
  }
  if (is_cut) {
    const auto arguments =
        match_arguments(expression, {"x", "breaks", "labels", "include.lowest", "right"}, 2);
    // New values beyond the breaks join the outer bins.
    numbers[0] = -infinity;
    numbers[numbers.size() - 1] = infinity;
    expression.operands[arguments[1] - expression.operands.data()] =
        parse_expression(list_of(numbers));
    return expression;
  }
  const Expression& x = *match_arguments(expression, {"x", "center", "scale"}, 1)[0];
  return parse_expression("I((" + exact_text(x) + " - " + literal(numbers[0]) + ") / " +
                          literal(numbers[1]) + ")");
}

Column derive_column(const Table& table, const std::string& rule) {
  Derivation derivation(table);
  const Expression expression = derivation.frozen(parse_expression(rule));
  const std::string name = derivation.add(expression, indices_below(table.rows));
  return derivation.table().column(name);
}

std::string frozen_rule(const Table& table, const std::string& rule) {
  return exact_text(Derivation(table).frozen(parse_expression(rule)));
}

std::string frozen_formula(const Table& table, const std::string& formula) {
  const auto [target, features] = parse_formula(formula);
  Derivation derivation(table);
  return (target ? exact_text(derivation.frozen(*target)) + " ~ " : "~ ") +
         exact_text(derivation.frozen(features));
}

}  // namespace chalkline
