#pragma once

#include "formula/expression.hpp"
#include "formula/values.hpp"

namespace chalkline {

/// Works out expressions as R does, on rows in which none of their columns is missing.
class Evaluator {
 public:
  Evaluator(const Table& table, const Indices& rows) : table_(table), rows_(rows) {}

  /// Every value is finite, or else the expression and the row are named in an error.
  [[nodiscard]] Values values(const Expression& expression) const;

  /// The same for an expression that must be numeric. TRUE is 1.
  [[nodiscard]] Array numbers(const Expression& expression) const;

  /// In new rows, or a part of a table, relevel() may name a level that is not there.
  void allow_absent_baseline() { baseline_may_be_absent_ = true; }

 private:
  [[nodiscard]] Values evaluate(const Expression& expression) const;
  [[nodiscard]] Values named(const std::string& name) const;
  [[nodiscard]] Values chain(const Expression& run) const;
  [[nodiscard]] Values call(const Expression& call) const;
  [[nodiscard]] Values relevel(const Expression& call) const;
  [[nodiscard]] Array constant(double value) const;
  [[nodiscard]] Values defined(Values result, const Expression& source) const;
  [[noreturn]] void refuse_row(const Expression& source, Index position, double value) const;

  const Table& table_;
  const Indices& rows_;
  bool baseline_may_be_absent_ = false;
};

/// The columns that an expression reads: its names, less `pi`, `TRUE` and the like.
Names columns_read(const Expression& expression, const Names& columns);

/// An expression's value in every row of the table: NaN where one of its columns is missing.
Vector evaluate_column(const Table& table, const std::string& expression);

}  // namespace chalkline
