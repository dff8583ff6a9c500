#include "data/design.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "numeric/tuned/passes.hpp"

namespace chalkline {
namespace {

/// A variable's place in a term. A category there leaves out its baseline, or does not.
struct Part {
  int variable;
  int first_level;
};

struct MadeColumn {
  std::string name;
  Monomial monomial;
  std::vector<std::pair<int, int>> sources;
};

using Columns = std::vector<MadeColumn>;

/// R's rule: a category drops its baseline when the rest of its term is already in the model.
/// With no intercept, the first category that would drop it keeps it instead.
std::vector<std::vector<Part>> choose_dummies(const Frame& frame) {
  const std::vector<Term>& terms = frame.terms.list;
  bool constant_covered = frame.terms.intercept;
  std::vector<std::vector<Part>> all;
  for (auto term = terms.begin(); term != terms.end(); ++term) {
    std::vector<Part>& parts = all.emplace_back();
    for (const int variable : *term) {
      Term rest = *term;
      std::erase(rest, variable);
      const auto covers = [&](const Term& earlier) { return std::ranges::includes(earlier, rest); };
      bool drop = rest.empty() || std::any_of(terms.begin(), term, covers);
      if (frame.features[variable].is_category() && !std::exchange(constant_covered, true)) {
        drop = false;
      }
      parts.push_back({variable, drop ? 1 : 0});
    }
  }
  return all;
}

/// Beside the intercept, a category with one level has no dummy.
void leave_out_constants(Frame& frame) {
  if (!frame.terms.intercept) return;
  std::erase_if(frame.terms.list, [&](const Term& term) {
    const Feature& feature = frame.features[term[0]];
    if (term.size() > 1 || feature.levels.size() != 1) return false;
    frame.terms.notes.push_back(in_quotes(feature.label) + " is " + in_quotes(feature.levels[0]) +
                                " in every row, so it is left out.");
    return true;
  });
}

void check_size(const Frame& frame, const std::vector<std::vector<Part>>& terms) {
  double total = frame.terms.intercept ? 1 : 0;
  const Feature* widest = nullptr;
  for (const std::vector<Part>& parts : terms) {
    double width = 1;
    for (const Part& part : parts) {
      const Feature& feature = frame.features[part.variable];
      if (feature.levels.size() == 1) {
        throw InputError("constant-column", in_quotes(feature.label) + " is " +
                                                in_quotes(feature.levels[0]) + " in every row, " +
                                                "so it can explain nothing. Leave it out.");
      }
      if (widest == nullptr || feature.levels.size() > widest->levels.size()) widest = &feature;
      width *= static_cast<double>(feature.is_category() ? feature.levels.size() - part.first_level
                                                         : feature.columns.size());
    }
    total += width;
  }
  if (total == 0) throw InputError("formula", "The formula leaves nothing to fit. Add a feature.");
  std::string subject = "The formula makes";
  if (widest != nullptr && widest->is_category()) {
    subject = "With the " + count_text(static_cast<double>(widest->levels.size())) +
              " categories of " + in_quotes(widest->label) + ", the formula makes";
  }
  limits::model_columns.enforce(total, subject);
  limits::cells.enforce(total * static_cast<double>(frame.size()), subject);
}

Columns columns_of(Frame& frame, const Part& part, std::map<std::pair<int, int>, int>& dummies) {
  const Feature& feature = frame.features[part.variable];
  Columns columns;
  for (size_t k = 0; k < feature.columns.size(); ++k) {
    columns.push_back({feature.column_name(k), feature.columns[k], {{part.variable, k}}});
  }
  for (int level = part.first_level; level < std::ssize(feature.levels); ++level) {
    const auto [dummy, fresh] = dummies.try_emplace({part.variable, level}, frame.atoms.size());
    if (fresh) frame.atoms.push_back({.feature = part.variable, .level = level});
    columns.push_back(
        {feature.label + feature.levels[level], {{dummy->second, 1}}, {{part.variable, level}}});
  }
  return columns;
}

/// Every product of a left and a right column, the left ones changing fastest.
Columns crossed(const Columns& left, const Columns& right) {
  if (left.empty()) return right;
  Columns all;
  for (const auto& [right_name, right_monomial, right_sources] : right) {
    for (auto [name, monomial, sources] : left) {
      for (const auto& [atom, exponent] : right_monomial) monomial[atom] += exponent;
      sources.push_back(right_sources[0]);
      all.push_back({name.append(":").append(right_name), monomial, sources});
    }
  }
  return all;
}

}  // namespace

Design::Design(Frame source) : frame(std::move(source)) {
  leave_out_constants(frame);
  const auto terms = choose_dummies(frame);
  check_size(frame, terms);
  if (has_intercept()) {
    names.emplace_back("(Intercept)");
    columns.emplace_back();
    sources.emplace_back();
  }
  std::map<std::pair<int, int>, int> dummies;
  for (const std::vector<Part>& parts : terms) {
    Columns made;
    for (const Part& part : parts) made = crossed(made, columns_of(frame, part, dummies));
    for (auto& [name, monomial, factors] : made) {
      names.push_back(std::move(name));
      columns.push_back(std::move(monomial));
      sources.push_back(std::move(factors));
    }
  }
}

Indices Design::all_columns() const { return indices_below(std::ssize(columns)); }

Indices Design::feature_columns() const {
  Indices chosen = all_columns();
  if (has_intercept()) chosen.erase(chosen.begin());
  return chosen;
}

Design Design::subset(const Indices& kept) const {
  Design part;
  part.names = names;
  part.columns = columns;
  part.frame = {
      .recipe = frame.recipe, .terms = frame.terms, .rows = kept, .orthogonal = frame.orthogonal};
  if (frame.weights.size() > 0) part.frame.weights = frame.weights(kept);
  if (frame.offset.size() > 0) part.frame.offset = frame.offset(kept);
  for (int i = 0; i < std::ssize(frame.atoms); ++i)
    part.frame.atoms.push_back({frame.atom(i)(kept)});
  return part;
}

ModelMatrix Design::view(const Indices& chosen) const {
  ModelMatrix x(frame.size());
  for (const int j : chosen) {
    if (is_plain(columns[j])) {
      frame.add_column(x, columns[j].begin()->first);
      continue;
    }
    Array product = frame.values(columns[j]);
    if (!tuned::all_finite(product)) refuse_magnitude(names[j]);
    x.add_own(std::move(product));
  }
  return x;
}

void refuse_magnitude(const std::string& column) {
  throw InputError("not-finite", "The numbers in " + in_quotes(column) +
                                     " are too large or too small to compute with. Change their "
                                     "units, so that they come nearer to 1.");
}

}  // namespace chalkline
