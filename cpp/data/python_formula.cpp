#include "data/python_formula.hpp"

#include <algorithm>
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
  const std::vector<Term> terms = frame.terms.list;
  for (const Term& term : terms) {
    Indices needs;
    for (int j = 0; j < std::ssize(spelled.terms); ++j) {
      if (std::ranges::includes(term, terms[j])) needs.push_back(j);
    }
    spelled.terms.push_back({frame.terms.label(term), {}, needs});
  }
  const auto add = [&](const Term& term, const std::string& name, const std::string& expression) {
    spelled.columns.push_back({name, expression});
    const auto found = std::ranges::find(terms, term);
    if (found != terms.end()) spelled.terms[found - terms.begin()].columns.push_back(name);
  };
  if (!with_dummies) {
    for (const Term& term : terms) {
      const Expression& variable = frame.terms.variables[term[0]];
      const Feature& feature = frame.features[term[0]];
      if (feature.is_category()) add(term, feature.label, writer.bracketed(variable));
      for (int k = 0; k < std::ssize(feature.columns); ++k)
        add(term, feature.column_name(k), column_of(writer, variable, feature, k));
    }
    return spelled;
  }
  const Design design(std::move(frame));
  for (const int j : design.all_columns()) {
    std::string product;
    Term term;
    for (const auto& [variable, index] : design.sources[j]) {
      term.push_back(variable);
      if (!product.empty()) product += " * ";
      product += column_of(writer, design.frame.terms.variables[variable],
                           design.frame.features[variable], index);
    }
    add(term, design.names[j], product.empty() ? "1" : product);
  }
  return spelled;
}

}  // namespace chalkline
