#include "data/frame.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "data/feature_reader.hpp"
#include "formula/evaluator.hpp"

namespace chalkline {
namespace {

/// In the table's order, which `.` depends on.
Names columns_of(const Terms& terms, const Names& columns, bool terms_only) {
  Names read;
  for (int i = 0; i < std::ssize(terms.variables); ++i) {
    if (terms_only && !terms.uses(i)) continue;
    for (std::string& name : columns_read(terms.variables[i], columns)) {
      read.push_back(std::move(name));
    }
  }
  std::ranges::sort(read);
  Names ordered = columns;
  std::erase_if(ordered, [&](const auto& name) { return !std::ranges::binary_search(read, name); });
  return ordered;
}

Frame start_frame(const Table& table, Recipe recipe, Sample sample, bool terms_only) {
  limits::rows.enforce(table.rows, "The table has");
  Frame frame{.recipe = std::move(recipe), .sample = sample};
  frame.terms = expand_terms(frame.recipe.formula, frame.recipe.columns);
  frame.rows = table.complete_rows(columns_of(frame.terms, frame.recipe.columns, terms_only));
  frame.dropped = table.rows - static_cast<int>(frame.size());
  frame.features.resize(frame.terms.variables.size());
  return frame;
}

[[noreturn]] void refuse_no_rows(const Table& table, const Names& needed) {
  if (table.rows == 0) throw InputError("no-rows", "The table has no rows. Add some data to fit.");
  for (const std::string& name : needed) {
    if (!table.complete_rows({name}).empty()) continue;
    throw InputError("no-rows", "There are no rows to fit, because " + in_quotes(name) +
                                    " is missing in every row. Use another column.");
  }
  throw InputError("no-rows", "There are no rows to fit, because each lacks a value in one of " +
                                  quoted_list(needed) + ". Use fewer columns.");
}

void learn_features(const Table& table, Frame& frame) {
  frame.recipe.codings.resize(frame.features.size());
  FeatureReader(table, frame, FeatureReader::Purpose::Learn).read_all();
}

}  // namespace

Array Frame::values(const Monomial& monomial) const {
  Array product = Array::Ones(size());
  for (const auto& [atom, exponent] : monomial) {
    for (int k = 0; k < exponent; ++k) product *= atoms[atom];
  }
  return product;
}

Wide Frame::wide_atom(int atom, Index row) const {
  const auto found = orthogonal.find(atom);
  if (found == orthogonal.end()) return atoms[atom][row];
  const auto& [source, degree, polynomials, scale] = found->second;
  return polynomials.at(Wide(atoms[source][row]), degree) * scale;
}

Frame training_frame(const Table& table, const std::string& formula, const Expansion& basis,
                     Sample sample) {
  require_whole(basis.size, "basisSize", 1, limits::degree.most);
  Frame frame = start_frame(table, {formula, table.names(), basis}, sample, false);
  const Expression& target = frame.terms.required_target();
  if (frame.rows.empty()) refuse_no_rows(table, training_columns(formula, table.names()));
  frame.target_label = deparse(target);
  Evaluator evaluator(table, frame.rows);
  if (sample == Sample::Part) evaluator.allow_absent_baseline();
  frame.target = evaluator.values(target);
  learn_features(table, frame);
  return frame;
}

Frame unsupervised_frame(const Table& table, const std::string& formula) {
  Frame frame = start_frame(table, {formula, table.names()}, Sample::Whole, false);
  if (frame.terms.target) {
    throw InputError("formula", "Nothing is predicted here, so leave out " +
                                    in_quotes(deparse(*frame.terms.target)) +
                                    " and start with the ~, as in ~ a + b.");
  }
  if (frame.rows.empty()) refuse_no_rows(table, training_columns(formula, table.names()));
  learn_features(table, frame);
  return frame;
}

Frame prediction_frame(const Table& table, const Recipe& recipe, Sample sample) {
  Frame frame = start_frame(table, recipe, sample, true);
  FeatureReader(table, frame, FeatureReader::Purpose::Apply).read_all();
  return frame;
}

Names training_columns(const std::string& formula, const Names& columns) {
  return columns_of(expand_terms(formula, columns), columns, false);
}

Names prediction_columns(const Recipe& recipe) {
  return columns_of(expand_terms(recipe.formula, recipe.columns), recipe.columns, true);
}

}  // namespace chalkline
