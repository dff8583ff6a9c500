#pragma once

#include <utility>

#include "formula/evaluator.hpp"

namespace chalkline {

/// Works out a new column as R does, gaps included. Most operations just pass a gap on, and are
/// left to the `Evaluator`. Each of the others, such as is.na() and ifelse(), is worked out first
/// into a column of its own, called a part.
class Derivation {
 public:
  explicit Derivation(Table table) : table_(std::move(table)) {}

  /// Adds the expression's values to the table, and gives that column's name. TRUE and FALSE are
  /// labels. Rows that are not listed get a gap.
  std::string add(const Expression& expression, const Indices& rows);

  /// The same expression with whatever it learns from the table written in as constants.
  Expression frozen(Expression expression);

  [[nodiscard]] const Table& table() const { return table_; }
  /// In the order in which they were added, each in terms of the columns before it.
  [[nodiscard]] const std::vector<std::pair<std::string, Expression>>& parts() const {
    return parts_;
  }

 private:
  Expression with_parts(Expression expression, const Indices& rows);
  void turn_into_column(Expression& operand, const Indices& rows);
  [[nodiscard]] Column evaluated(const Expression& expression, const Indices& rows) const;
  [[nodiscard]] Column where_complete(const Expression& expression, const Indices& rows) const;
  Column if_else(Expression& call, const Indices& rows);
  Column logic(Expression& chain, const Indices& rows);
  Expression lumped(const Expression& call);
  Expression without_target(const Expression& call);

  Table table_;
  std::vector<std::pair<std::string, Expression>> parts_;
};

/// Whether it is a run of & or of |.
bool is_logic(const Expression& expression);

/// `rule` is an R expression in the table's columns.
Column derive_column(const Table& table, const std::string& rule);

/// `x > median(x)` becomes `x > 22.75`, which means the same for any rows.
std::string frozen_rule(const Table& table, const std::string& rule);
std::string frozen_formula(const Table& table, const std::string& formula);

}  // namespace chalkline
