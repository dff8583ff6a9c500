#include "validate/map.hpp"

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"

namespace chalkline {

Prediction decision_map(const Predictor& predictor, const MapAxis& x, const MapAxis& y,
                        const Table& slice) {
  if (x.column == y.column) {
    throw InputError("option",
                     "Both axes of the map are " + in_quotes(x.column) + ". Choose two columns.");
  }
  const Matrix points = grid_points(x.grid, y.grid);
  Table grid{static_cast<int>(points.rows()),
             {{x.column, points.col(0)}, {y.column, points.col(1)}}};
  const Names needed = prediction_columns(predictor.recipe);
  limits::cells.enforce(static_cast<double>(grid.rows) * static_cast<double>(needed.size()),
                        "The map has");
  for (const std::string& name : needed) {
    if (grid.has(name)) continue;
    if (!slice.has(name) || slice.rows != 1 || slice.column(name).values.hasNaN()) {
      throw InputError("option", "The model also uses " + in_quotes(name) +
                                     ", so the map is a slice. Give that column a value in “at”.");
    }
    const Column& fixed = slice.column(name);
    grid.columns.push_back({name, fixed.values.replicate(grid.rows, 1), fixed.levels});
  }
  return predict_grid(predictor, grid, static_cast<Index>(x.grid.cells));
}

}  // namespace chalkline
