#pragma once

#include <map>

#include "formula/evaluator.hpp"

namespace chalkline {

/// Writes R expressions as Python over a pandas frame `d`, with numpy as `np`. Whatever they learn
/// from the data is written as the number that it came to.
class PythonWriter {
 public:
  /// The expressions must be ones that `evaluator` has worked out.
  PythonWriter(const Table& table, const Evaluator& evaluator)
      : table_(table), evaluator_(evaluator) {}

  [[nodiscard]] std::string spell(const Expression& expression) const;
  /// Safe to use as an operand.
  [[nodiscard]] std::string bracketed(const Expression& expression) const;
  /// True where a category has this level.
  [[nodiscard]] std::string dummy(const Expression& category, const std::string& level) const;
  /// A pandas series, even if it is the same in every row.
  [[nodiscard]] std::string as_column(const Expression& expression) const;
  /// Has a column written as this code from now on.
  void define(const std::string& column, const std::string& code) { defined_[column] = code; }

 private:
  [[nodiscard]] std::string call(const Expression& call) const;
  [[nodiscard]] std::string chain(const Expression& run) const;
  [[nodiscard]] std::string factor(const Expression& call) const;
  [[nodiscard]] std::string cut(const Expression& call) const;
  [[nodiscard]] std::string named(const std::string& name) const;
  [[nodiscard]] bool is_text(const Expression& expression) const;

  const Table& table_;
  const Evaluator& evaluator_;
  std::map<std::string, std::string> defined_;
};

std::string string_literal(const std::string& text);

}  // namespace chalkline
