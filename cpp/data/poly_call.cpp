#include "data/poly_call.hpp"

#include <cmath>
#include <numeric>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace chalkline {

PolyCall::PolyCall(const Expression& call) {
  const Expression* wanted = nullptr;
  bool is_sound = true;
  for (size_t i = 0; i < call.operands.size(); ++i) {
    const Expression* argument = &call.operands[i];
    const std::string& name = call.labels[i];
    const bool is_number = argument->kind == Expression::Kind::Number;
    if (name == "raw") {
      raw = flag_of(argument, "raw", false);
    } else if (name == "degree" || (name.empty() && is_number && columns.size() == 1)) {
      is_sound = is_sound && wanted == nullptr;
      wanted = argument;
    } else {
      const bool follows_degree =
          i > 0 && wanted == &call.operands[i - 1] && call.labels[i - 1].empty();
      is_sound = is_sound && (name.empty() || name == "x") && !is_number && !follows_degree;
      columns.push_back(argument);
    }
  }
  const double number = wanted == nullptr ? 1 : wanted->number;
  if (!is_sound || columns.empty() || number < 1 || number != std::floor(number)) {
    throw InputError(
        "formula",
        in_quotes(deparse(call)) +
            " needs one column and a whole degree of 1 or more, as in poly(x, 2) or "
            "poly(x, 2, raw = TRUE). For several columns, write poly(a, b, degree = 2).");
  }
  limits::degree.enforce(number, in_quotes(deparse(call)) + " has");
  degree = static_cast<int>(number);
}

std::vector<Indices> PolyCall::products() const {
  std::vector<Indices> all;
  for (Indices degrees(columns.size());;) {
    size_t j = 0;
    for (; j < degrees.size(); degrees[j++] = 0) {
      ++degrees[j];
      if (std::reduce(degrees.begin(), degrees.end()) <= degree) break;
    }
    if (j == degrees.size()) return all;
    all.push_back(degrees);
    limits::model_columns.enforce(static_cast<double>(all.size()), "poly() makes at least");
  }
}

}  // namespace chalkline
