#pragma once

#include <string>

#include "learners/predict.hpp"
#include "numeric/grid.hpp"

namespace chalkline {

struct MapAxis {
  std::string column;
  GridAxis grid;
};

/// What `predict` gives at each point of a grid, along x first. The one row of `slice` holds the
/// value of every other column that the model reads.
Prediction decision_map(const Predictor& predictor, const MapAxis& x, const MapAxis& y,
                        const Table& slice);

}  // namespace chalkline
