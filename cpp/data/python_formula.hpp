#pragma once

#include <string>

#include "table/table.hpp"

namespace chalkline {

struct PythonColumn {
  /// As R would name it.
  std::string name;
  std::string expression;
};

/// A formula spelled out as Python expressions over a pandas frame `d`, with numpy as `np` and a
/// function `poly(x, degree)`. Python's own formula languages name and order terms differently.
struct PythonFormula {
  std::string target;
  std::vector<PythonColumn> columns;
};

/// `with_dummies` gives the columns of the model matrix. Otherwise a category is one column.
PythonFormula python_formula(const Table& table, const std::string& formula, bool with_dummies);

}  // namespace chalkline
