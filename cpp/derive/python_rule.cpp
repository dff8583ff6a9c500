#include "derive/python_rule.hpp"

#include "derive/derivation.hpp"
#include "formula/parser.hpp"
#include "formula/python.hpp"
#include "formula/text_functions.hpp"

namespace chalkline {
namespace {

std::string of_text(const PythonWriter& writer, const Expression& call) {
  const TextCall parts(call);
  const std::string texts = writer.spell(call.operands[parts.subject]) + ".str";
  if (call.word == "nchar") return texts + ".len()";
  if (call.word == "substr")
    return texts + "[" + std::to_string(parts.first - 1) + ":" + std::to_string(parts.last) + "]";
  const auto& [pattern, is_fixed, ignores_case, is_global] = parts.pattern;
  const std::string how = std::string(is_fixed ? ", regex=False" : ", regex=True") +
                          (ignores_case ? ", case=False" : "");
  if (call.word == "grepl")
    return texts + ".contains(" + string_literal(pattern) + how + ", na=False)";
  return texts + ".replace(" + string_literal(pattern) + ", " + string_literal(parts.replacement) +
         (is_global ? "" : ", n=1") + how + ")";
}

/// The test that a row has all that the expression reads; "" if every row has.
std::string where_known(const PythonWriter& writer, const Table& table,
                        const Expression& expression) {
  std::string known;
  for (const std::string& name : columns_read(expression, table.names())) {
    if (table.column(name).values.hasNaN())
      known += (known.empty() ? "" : " & ") +
               writer.spell({.kind = Expression::Kind::Name, .word = name}) + ".notna()";
  }
  return known;
}

std::string spelled(const PythonWriter& writer, const Table& table, const Column& result,
                    const Expression& part) {
  if (part.is_call("is.na")) return writer.spell(part.operands[0]) + ".isna()";
  if (TextCall::is_one(part)) return of_text(writer, part);
  const bool is_choice = part.is_call("ifelse");
  const std::string known = where_known(
      writer, table, is_choice ? *match_arguments(part, {"test", "yes", "no"}, 3)[0] : part);
  const bool has_gaps = result.values.hasNaN();
  if (is_logic(part) && !known.empty()) {
    std::string joined;
    for (const Expression& operand : part.operands)
      joined += (joined.empty() ? "" : " " + part.labels[0] + " ") + writer.spell(operand) +
                R"(.astype("boolean"))";
    return "(" + joined + (has_gaps ? ").astype(float)" : ").astype(bool)");
  }
  std::string code = writer.as_column(part);
  if (result.is_logical() && (has_gaps || is_choice))
    code += has_gaps ? ".astype(float)" : ".astype(bool)";
  // Arithmetic passes a gap on by itself, but a comparison takes it for false.
  return has_gaps && !known.empty() && (result.levels || is_choice) ? code + ".where(" + known + ")"
                                                                    : code;
}

}  // namespace

std::string python_rule(const Table& table, const std::string& rule) {
  Derivation derivation(table);
  const Expression expression = derivation.frozen(parse_expression(rule));
  derivation.add(expression, indices_below(table.rows));
  const Table& all = derivation.table();
  const Indices no_rows;
  std::vector<Learned> learned;
  const Evaluator evaluator(all, no_rows, learned);
  PythonWriter writer(all, evaluator);
  for (const Column& column : table.columns) {
    if (column.is_logical() && column.values.hasNaN())
      writer.define(column.name,
                    "d[" + string_literal(column.name) + R"(].map({"TRUE": 1.0, "FALSE": 0.0}))");
  }
  std::string code;
  for (const auto& [name, part] : derivation.parts()) {
    code = spelled(writer, all, all.column(name), part);
    writer.define(name, code);
  }
  return code;
}

}  // namespace chalkline
