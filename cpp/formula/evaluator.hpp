#pragma once

#include <functional>
#include <vector>

#include "formula/values.hpp"

namespace chalkline {

/// What a call such as mean(x) came to on the training rows. New rows get the same.
struct Learned {
  std::string call;
  Vector numbers;
};

/// Works out expressions as R does, on rows in which none of their columns is missing.
class Evaluator {
 public:
  /// Whatever is not yet among `learned` is learned from this table, and added.
  Evaluator(const Table& table, const Indices& rows, std::vector<Learned>& learned)
      : table_(table), rows_(rows), learned_(learned) {}

  /// Every value is finite, or else the expression and the row are named in an error.
  [[nodiscard]] Values values(const Expression& expression) const;

  /// The same for an expression that must be numeric. TRUE is 1.
  [[nodiscard]] Array numbers(const Expression& expression) const;

  /// Every value that an expression has in the table, even in rows that lack another column.
  [[nodiscard]] Array sample_of(const Expression& expression) const;

  /// The numbers that a call learns, worked out only the first time.
  [[nodiscard]] Vector learned(const Expression& call, const std::function<Vector()>& learn) const;

  /// New rows, or a part of a table, may lack relevel()'s baseline or lie outside learned breaks.
  void expect_new_rows() { has_new_rows_ = true; }

  // For the functions of a formula.
  [[nodiscard]] bool has_new_rows() const { return has_new_rows_; }
  /// May hold infinities.
  [[nodiscard]] Values evaluate(const Expression& expression) const;
  /// The same, at some positions among the rows.
  [[nodiscard]] Values evaluate_at(const Expression& expression, const Indices& positions) const;
  /// Of an expression that is the same in every row, such as -1 or median(x).
  [[nodiscard]] double single(const Expression& expression) const;
  [[nodiscard]] Array constant(double value) const;
  [[noreturn]] void refuse_row(const Expression& source, Index position, double value) const;

 private:
  [[nodiscard]] Values named(const std::string& name) const;
  [[nodiscard]] Values chain(const Expression& run) const;
  [[nodiscard]] Values defined(Values result, const Expression& source) const;
  [[nodiscard]] Evaluator on(const Indices& rows) const;

  const Table& table_;
  const Indices& rows_;
  std::vector<Learned>& learned_;
  bool has_new_rows_ = false;
};

/// One of R's operators, row by row.
Values combine(const Array& a, const std::string& sign, const Array& b);

/// The columns that an expression reads: its names, less `pi`, `TRUE` and the like.
Names columns_read(const Expression& expression, const Names& columns);

/// An expression's value in every row of the table: NaN where one of its columns is missing.
Vector evaluate_column(const Table& table, const std::string& expression);

}  // namespace chalkline
