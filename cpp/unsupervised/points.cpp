#include "unsupervised/points.hpp"

#include "core/error.hpp"
#include "core/text.hpp"

namespace chalkline {

Points points_in(const Design& design, bool standardize, ModelMatrix& view) {
  const Indices chosen = design.feature_columns();
  if (chosen.empty()) throw InputError("formula", "The formula needs a column, as in ~ a + b.");
  view = design.view(chosen);
  Vector spreads;
  Points points{.rows = design.frame.rows,
                .scaling = view.standardize(0, true, standardize, &spreads),
                .notes = design.frame.terms.notes};
  for (Index j = 0; j < spreads.size(); ++j) {
    const std::string& name = points.columns.emplace_back(design.names[chosen[j]]);
    const double spread = spreads[j] / points.scaling.spread[j];
    if (!(spread < 1e140) || (spread > 0 && spread < 1e-140)) refuse_magnitude(name);
    if (spread == 0)
      points.notes.push_back(in_quotes(name) + " is the same in every row, so it plays no part.");
  }
  return points;
}

Points points_of(const Table& table, const std::string& formula, bool standardize) {
  const Design design(unsupervised_frame(table, formula));
  ModelMatrix view;
  Points points = points_in(design, standardize, view);
  points.x = view.dense();
  return points;
}

}  // namespace chalkline
