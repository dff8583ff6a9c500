#pragma once

#include <utility>
#include <vector>

#include "data/frame.hpp"

namespace chalkline {

/// R's model matrix X, column by column: the intercept, then each term with its dummies.
struct Design {
  /// Its atoms include the dummy variables.
  Frame frame;
  Names names;
  std::vector<Monomial> columns;
  /// What each column is a product of: a variable, and which of its levels or columns.
  std::vector<std::vector<std::pair<int, int>>> sources;

  explicit Design(Frame source);

  [[nodiscard]] bool has_intercept() const { return frame.terms.intercept; }
  [[nodiscard]] Indices all_columns() const;
  /// All but the intercept.
  [[nodiscard]] Indices feature_columns() const;
  /// The same columns for some of the rows, to fit to. Its frame keeps only the atoms, weights and
  /// offset.
  [[nodiscard]] Design subset(const Indices& kept) const;
  /// The chosen columns, which refer to the frame.
  [[nodiscard]] ModelMatrix view(const Indices& chosen) const;
  /// The same, written out.
  [[nodiscard]] Matrix matrix(const Indices& chosen) const { return view(chosen).dense(); }

 private:
  Design() = default;
};

[[noreturn]] void refuse_magnitude(const std::string& column);

}  // namespace chalkline
