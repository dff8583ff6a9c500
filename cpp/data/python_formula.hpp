#pragma once

#include <string>

#include "table/table.hpp"

namespace chalkline {

struct PythonColumn {
  /// As R would name it.
  std::string name;
  std::string expression;
};

struct PythonTerm {
  std::string label;
  /// The names of its columns.
  Names columns;
  /// The terms within it, which a model that has it must have too.
  Indices needs;
};

/// A formula spelled out as Python expressions over a pandas frame `d`, with numpy as `np` and a
/// function `poly(x, degree)`. Python's own formula languages name and order terms differently.
struct PythonFormula {
  std::string target;
  std::vector<PythonColumn> columns;
  std::vector<PythonTerm> terms;
};

/// `with_dummies` gives the columns of the model matrix. Otherwise a category is one column.
PythonFormula python_formula(const Table& table, const std::string& formula, bool with_dummies);

}  // namespace chalkline
