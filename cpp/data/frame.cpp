#include "data/frame.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "data/feature_reader.hpp"
#include "data/response.hpp"

namespace chalkline {
namespace {

/// In the table's order, which `.` depends on.
Names columns_of(const Terms& terms, const Names& columns, bool terms_only) {
  Names read;
  for (int i = 0; i < std::ssize(terms.variables); ++i) {
    if (terms_only && !terms.uses(i) && std::ranges::count(terms.offsets, i) == 0) continue;
    for (std::string& name : columns_read(terms.variables[i], columns)) {
      read.push_back(std::move(name));
    }
  }
  std::ranges::sort(read);
  Names ordered = columns;
  std::erase_if(ordered, [&](const auto& name) { return !std::ranges::binary_search(read, name); });
  return ordered;
}

Frame blank_frame(const Table& table, Recipe recipe, Sample sample,
                  Storage storage = Storage::Copied) {
  limits::rows.enforce(table.rows, "The table has");
  Frame frame{.recipe = std::move(recipe), .sample = sample, .storage = storage};
  frame.terms = expand_terms(frame.recipe.formula, frame.recipe.columns);
  frame.features.resize(frame.terms.variables.size());
  frame.recipe.codings.resize(frame.features.size());
  return frame;
}

/// Fills any gaps that the recipe fills, finds the complete rows, and has `read` go on from there.
template <class Read>
void with_rows(const Table& table, const Names& needed, Frame& frame, const Read& read) {
  std::optional<Table> mended;
  if (!frame.recipe.fills.empty()) mended = filled(table, frame.recipe.fills);
  if (mended) frame.storage = Storage::Copied;
  const Table& whole = mended ? *mended : table;
  frame.rows = whole.complete_rows(needed);
  frame.dropped = table.rows - static_cast<int>(frame.size());
  read(whole);
}

/// 1 in the rows that have this level, 0 in those with another, and its training mean in the rest.
Array dummy_column(const Feature& category, int level) {
  return (category.codes == Feature::unseen)
      .select(category.shares[level], (category.codes == level).cast<double>());
}

void mark_gaps(const Table& table, Frame& frame) {
  for (int j = 0; j < std::ssize(frame.features); ++j) {
    if (!frame.terms.uses(j)) continue;
    const Indices known =
        table.complete_rows(columns_read(frame.terms.variables[j], frame.recipe.columns));
    for (int i = 0; i < frame.size(); ++i) {
      if (!std::ranges::binary_search(known, frame.rows[i])) frame.features[j].gaps.push_back(i);
    }
  }
}

/// Those with the most come first.
Names columns_with_gaps(const Table& table, Names columns) {
  std::map<std::string, Index> complete;
  for (const std::string& name : columns) complete[name] = std::ssize(table.complete_rows({name}));
  std::erase_if(columns, [&](const std::string& name) { return complete[name] == table.rows; });
  std::ranges::stable_sort(columns, {}, [&](const std::string& name) { return complete[name]; });
  return columns;
}

[[noreturn]] void refuse_no_rows(const Table& table, const Names& needed) {
  if (table.rows == 0) throw InputError("no-rows", "The table has no rows. Add some data to fit.");
  for (const std::string& name : needed) {
    if (!table.complete_rows({name}).empty()) continue;
    throw InputError("no-rows", "There are no rows to fit, because " + in_quotes(name) +
                                    " is missing in every row. Use another column.");
  }
  throw InputError("no-rows", "There are no rows to fit, because each lacks a value in one of " +
                                  quoted_list(columns_with_gaps(table, needed)) +
                                  ". Fill the gaps, or leave out the columns that have the most.");
}

/// For a fit on fewer than half of the rows.
std::string few_rows_note(const Table& table, const Names& needed, const Frame& frame) {
  return "Only " + count_text(static_cast<double>(frame.size())) + " of the " +
         count_text(table.rows) + " rows are used, because the others have a gap in " +
         quoted_list(columns_with_gaps(table, needed)) + ".";
}

}  // namespace

std::string Feature::column_name(size_t k) const {
  if (degrees.empty()) return columns.size() > 1 ? label + std::to_string(k + 1) : label;
  std::string suffix;
  for (const int degree : degrees[k])
    suffix += (suffix.empty() ? "" : ".") + std::to_string(degree);
  return label + suffix;
}

Eigen::Map<const Array> Frame::atom(int index) const {
  const auto& [values, borrowed, feature, level] = atoms.at(index);
  if (borrowed != nullptr) return {borrowed, size()};
  if (feature >= 0 && values.size() != size())
    atoms[index].values = dummy_column(features[feature], level);
  return {values.data(), values.size()};
}

void Frame::add_column(ModelMatrix& x, int index, double centre, double gain) const {
  const Atom& own = atoms.at(index);
  // A few dummies are quicker as numbers.
  if (own.feature >= 0 && features[own.feature].levels.size() > 5 &&
      !features[own.feature].has_unseen)
    x.add_dummy(features[own.feature].codes, std::ssize(features[own.feature].levels), own.level,
                centre, gain);
  else
    x.add(atom(index).data(), centre, gain);
}

Array Frame::values(const Monomial& monomial) const {
  if (is_plain(monomial)) return atom(monomial.begin()->first);
  Array product = Array::Ones(size());
  for (const auto& [index, exponent] : monomial) {
    for (int k = 0; k < exponent; ++k) product *= atom(index);
  }
  return product;
}

DoubleDouble Frame::wide_atom(int index, Index row) const {
  const auto found = orthogonal.find(index);
  if (found == orthogonal.end()) return atom(index)[row];
  const auto& [source, degree, polynomials, scale] = found->second;
  return polynomials.at(DoubleDouble(atom(source)[row]), degree) * scale;
}

Frame training_frame(const Table& table, const std::string& formula, const Preparation& preparation,
                     Sample sample) {
  require_whole(preparation.basis.size, "basisSize", 1, limits::degree.most);
  Frame frame = blank_frame(table, {formula, table.names(), preparation.basis, preparation.weights},
                            sample, preparation.storage);
  const Expression& target = frame.terms.required_target();
  if (!preparation.is_glm && (target.is_call("cbind") || !frame.terms.offsets.empty())) {
    throw InputError("formula",
                     std::string(target.is_call("cbind") ? "cbind()" : "offset()") +
                         " cannot be used here. It is for fitting linear and logistic models.");
  }
  Names needed = columns_of(frame.terms, frame.recipe.columns, false);
  if (preparation.missing != Missing::Drop) {
    const Names known = columns_read(target, frame.recipe.columns);
    Names features = needed;
    std::erase_if(features,
                  [&](const std::string& name) { return std::ranges::count(known, name) > 0; });
    frame.recipe.fills =
        learn_fills(table, features, table.complete_rows(known), preparation.missing);
  }
  if (!preparation.weights.empty()) needed.push_back(preparation.weights);
  with_rows(table, needed, frame, [&](const Table& whole) {
    if (frame.rows.empty()) refuse_no_rows(whole, needed);
    if (2 * frame.size() < table.rows) frame.gaps_note = few_rows_note(whole, needed, frame);
    if (preparation.predicts_past_gaps && preparation.missing == Missing::Drop)
      frame.recipe.stand_ins = values_in(whole, needed, frame.rows[0]);
    read_response(whole, frame);
    FeatureReader(whole, frame, FeatureReader::Purpose::Learn).read_all();
  });
  return frame;
}

Frame unsupervised_frame(const Table& table, const std::string& formula) {
  Frame frame = blank_frame(table, {formula, table.names()}, Sample::Whole, Storage::Borrowed);
  if (frame.terms.target) {
    throw InputError("formula", "Nothing is predicted here, so leave out " +
                                    in_quotes(deparse(*frame.terms.target)) +
                                    " and start with the ~, as in ~ a + b.");
  }
  const Names needed = columns_of(frame.terms, frame.recipe.columns, false);
  with_rows(table, needed, frame, [&](const Table& whole) {
    if (frame.rows.empty()) refuse_no_rows(whole, needed);
    FeatureReader(whole, frame, FeatureReader::Purpose::Learn).read_all();
  });
  return frame;
}

Frame prediction_frame(const Table& table, const Recipe& recipe, Sample sample, Storage storage) {
  Frame frame = blank_frame(table, recipe, sample, storage);
  const Names needed = columns_of(frame.terms, recipe.columns, true);
  const bool stands_in =
      !recipe.stand_ins.empty() && std::ssize(table.complete_rows(needed)) < table.rows;
  if (stands_in) frame.recipe.fills = recipe.stand_ins;
  with_rows(table, needed, frame, [&](const Table& whole) {
    FeatureReader(whole, frame, FeatureReader::Purpose::Apply).read_all();
  });
  if (stands_in) mark_gaps(table, frame);
  return frame;
}

Frame scoring_frame(const Table& table, const Recipe& recipe) {
  Frame frame = blank_frame(table, recipe, Sample::Part);
  Names needed = columns_of(frame.terms, recipe.columns, true);
  std::ranges::move(columns_read(frame.terms.required_target(), recipe.columns),
                    std::back_inserter(needed));
  if (table.has(recipe.weights)) needed.push_back(recipe.weights);
  with_rows(table, needed, frame, [&](const Table& whole) {
    if (frame.rows.empty())
      throw InputError("no-rows", "There are no complete rows to score the model on.");
    read_response(whole, frame);
    FeatureReader(whole, frame, FeatureReader::Purpose::Apply).read_all();
  });
  return frame;
}

Names formula_columns(const std::string& formula, const Names& columns) {
  return columns_of(expand_terms(formula, columns), columns, false);
}

Names prediction_columns(const Recipe& recipe) {
  return columns_of(expand_terms(recipe.formula, recipe.columns), recipe.columns, true);
}

}  // namespace chalkline
