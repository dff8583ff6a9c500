#include "data/python_formula.hpp"

#include <utility>

#include "data/design.hpp"
#include "data/poly_call.hpp"
#include "formula/python.hpp"

namespace chalkline {
namespace {

/// One dummy, or one product of powers, of a variable.
std::string column_of(const PythonWriter& writer, const Expression& variable,
                      const Feature& feature, int index) {
  if (feature.is_category()) return writer.dummy(variable, feature.levels[index]);
  if (!variable.is_call("poly")) return writer.bracketed(variable);
  const PolyCall poly(variable);
  const Indices degrees = poly.products()[index];
  std::string product;
  for (size_t j = 0; j < degrees.size(); ++j) {
    if (degrees[j] == 0) continue;
    const std::string degree = std::to_string(degrees[j]);
    if (!product.empty()) product += " * ";
    product += poly.raw ? writer.bracketed(*poly.columns[j]) + " ** " + degree
                        : "poly(" + writer.spell(*poly.columns[j]) + ", " + degree + ")";
  }
  return product;
}

}  // namespace

PythonFormula python_formula(const Table& table, const std::string& formula, bool with_dummies) {
  Frame frame = training_frame(table, formula);
  const Indices rows = frame.rows;
  std::vector<Learned> learned = frame.recipe.learned;
  const Evaluator evaluator(table, rows, learned);
  const PythonWriter writer(table, evaluator);
  PythonFormula spelled{.target = writer.bracketed(frame.terms.required_target())};
  if (!with_dummies) {
    for (const Term& term : frame.terms.list) {
      const Expression& variable = frame.terms.variables[term[0]];
      const Feature& feature = frame.features[term[0]];
      if (feature.is_category())
        spelled.columns.push_back({feature.label, writer.bracketed(variable)});
      for (int k = 0; k < std::ssize(feature.columns); ++k)
        spelled.columns.push_back(
            {feature.column_name(k), column_of(writer, variable, feature, k)});
    }
    return spelled;
  }
  const Design design(std::move(frame));
  for (const int j : design.all_columns()) {
    std::string product;
    for (const auto& [variable, index] : design.sources[j]) {
      if (!product.empty()) product += " * ";
      product += column_of(writer, design.frame.terms.variables[variable],
                           design.frame.features[variable], index);
    }
    spelled.columns.push_back({design.names[j], product.empty() ? "1" : product});
  }
  return spelled;
}

}  // namespace chalkline
