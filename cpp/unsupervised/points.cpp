#include "unsupervised/points.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "data/design.hpp"

namespace chalkline {

Points points_of(const Table& table, const std::string& formula, bool standardize) {
  const Design design(unsupervised_frame(table, formula));
  const Indices chosen = design.feature_columns();
  if (chosen.empty()) throw InputError("formula", "The formula needs a column, as in ~ a + b.");
  Points points{
      .x = design.matrix(chosen), .rows = design.frame.rows, .notes = design.frame.terms.notes};
  points.scaling = Scaling::centring(points.x, standardize);
  points.scaling.apply(points.x);
  for (Index j = 0; j < points.x.cols(); ++j) {
    const std::string& name = points.columns.emplace_back(design.names[chosen[j]]);
    const double spread = moments_of(points.x.col(j)).spread;
    if (spread > 1e140 || (spread > 0 && spread < 1e-140)) refuse_magnitude(name);
    if (spread > 0) continue;
    points.x.col(j).setZero();
    points.notes.push_back(in_quotes(name) + " is the same in every row, so it plays no part.");
  }
  return points;
}

}  // namespace chalkline
